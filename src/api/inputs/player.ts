import { z } from 'zod';
import { clearable, countryCode, line, orDigits } from './fields.ts';

export const playerInput = z
  .object({
    id_name: clearable(line()),
    name: line().min(1).optional(),
    gender: orDigits(z.literal([0, 1], 'expected 0 for female or 1 for male')).optional(),
    country: clearable(countryCode),
    aliases: clearable(z.array(line()).max(50)),
  })
  .describe('A new player needs name and gender');
export type PlayerInput = z.output<typeof playerInput>;
