import { z } from 'zod';
import { clearable, countryCode, flag, line, orDigits } from './fields.ts';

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

export const mergeInput = z.object({ keep: line().min(1), remove: line().min(1) });
export type MergeInput = z.output<typeof mergeInput>;

const wins = orDigits(z.int().min(0).max(999)).default(0);

export const earlierRecordInput = z
  .object({
    id_name_one: line().min(1),
    id_name_two: line().min(1),
    wins_one: wins,
    wins_two: wins,
    remove: flag.optional(),
  })
  .describe('0-0 says that the two never met before the archive');
export type EarlierRecordInput = z.output<typeof earlierRecordInput>;
