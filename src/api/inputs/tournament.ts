import { IANAZone } from 'luxon';
import { z } from 'zod';
import { DRAW_NAMES } from '../../squash/model.ts';
import {
  clearable,
  day,
  flag,
  formatCode,
  idToUpdate,
  line,
  orDigits,
  webAddress,
} from './fields.ts';

const group = z.object({ name: line().min(1), players: z.array(line()).max(16) });

const drawInput = z.object({
  format: clearable(formatCode),
  groups: clearable(z.array(group).max(16)),
  best_of: clearable(z.record(z.string(), orDigits(z.literal([3, 5])))),
});
export type DrawInput = z.output<typeof drawInput>;

const timeZone = line().refine(
  (zone) => IANAZone.isValidZone(zone),
  'expected an IANA time zone such as Africa/Cairo',
);

export const tournamentInput = z
  .object({
    tourn_id: idToUpdate,
    name: line().min(1).optional(),
    city: clearable(line()),
    country: clearable(line()),
    tFormat: clearable(formatCode),
    start_date: clearable(day),
    end_date: day.optional(),
    time_zone: clearable(timeZone),
    draws: clearable(z.partialRecord(z.enum(DRAW_NAMES), drawInput.nullable())),
    sudden_death: flag.optional(),
    watch_url: clearable(webAddress),
    source_url: clearable(webAddress),
  })
  .describe('A new tournament needs name and end_date');
export type TournamentInput = z.output<typeof tournamentInput>;
