import { z } from 'zod';
import { DRAW_NAMES, SCHEDULES } from '../../squash/model.ts';
import { LIMITS } from '../limits.ts';
import { matchRecord, RESULT_STATUSES } from '../records.ts';
import {
  clearable,
  countryCode,
  flag,
  idToUpdate,
  isCalendarDay,
  line,
  orDigits,
  orNumber,
  prose,
  recordId,
  webAddress,
} from './fields.ts';

const WALL_CLOCK = /^\d{4}-\d\d-\d\d([ T]([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?)?$/;

const wallClock = line().refine(
  (text) => WALL_CLOCK.test(text) && isCalendarDay(text.slice(0, 10)),
  "expected a day of the calendar and the venue's time as YYYY-MM-DD HH:MM, with no time zone",
);

const INSTANT_HINT = 'expected a moment with its time zone, such as 2030-05-01T09:00:00Z';
const instant = z
  .string()
  .overwrite((text) => text.replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00'))
  .check(z.iso.datetime({ offset: true, error: INSTANT_HINT }));

const seed = clearable(orNumber(line(10)));
const rank = clearable(orDigits(z.int().min(1).max(99_999)));

const resultInput = z.object({
  winner: line().min(1),
  score: clearable(line()),
  minutes: clearable(orDigits(z.int().min(0).max(999))),
  status: clearable(z.enum(RESULT_STATUSES)),
});
export type ResultInput = z.output<typeof resultInput>;

export const matchInput = z
  .object({
    id: idToUpdate,
    version: clearable(orDigits(z.int())),
    tourn_id: recordId.optional(),
    draw: clearable(z.enum(DRAW_NAMES)),
    rndName: line().min(1).optional(),
    id_name_one: line().min(1).optional(),
    id_name_two: line().min(1).optional(),
    seed_one: seed,
    seed_two: seed,
    rank_one: rank,
    rank_two: rank,
    country_one: clearable(countryCode),
    country_two: clearable(countryCode),
    date_time: clearable(wallClock),
    date_known: clearable(matchRecord.shape.date_known).describe(
      'Only tells whether a date_time of 00:00:00 means midnight',
    ),
    schedule: clearable(z.enum(SCHEDULES)),
    court: clearable(orNumber(line())),
    predictionString: clearable(line()),
    summary: clearable(prose(LIMITS.writeUpCharacters)),
    draft: flag.optional(),
    publish_at: clearable(instant),
    result: clearable(resultInput),
    source_url: clearable(webAddress),
  })
  .describe('A new match needs tourn_id, rndName, id_name_one and id_name_two');
export type MatchInput = z.output<typeof matchInput>;

export const matchesInput = z.object({ matches: z.array(matchInput).max(500) });
