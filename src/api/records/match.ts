import { z } from 'zod';
import { DRAW_NAMES, SCHEDULES } from '../../squash/model.ts';
import { MATCH_FIELDS } from '../fields/match.ts';
import { inputSchema, recordSchema } from '../fields/schemas.ts';
import {
  clearable,
  countryCode,
  flag,
  idToUpdate,
  isCalendarDay,
  instant,
  line,
  optionalText,
  orDigits,
  orNumber,
  recordId,
  storedId,
} from '../fields/values.ts';
import { LIMITS } from '../limits.ts';
import { pictureRecord } from './picture.ts';

export const RESULT_STATUSES = ['played', 'retired', 'walkover', 'disqualified'] as const;

const resultRecord = z.object({
  winner: z.string(),
  score: z.string().describe("From the winner's side; empty when unknown"),
  minutes: z.int().nullable(),
  status: z.enum(RESULT_STATUSES),
});
export type ResultRecord = z.infer<typeof resultRecord>;

export const fromModel = z
  .literal(true)
  .optional()
  .describe("The owner took the model's pick, so it is left out of the contest between them");

export const pickRecord = z.object({
  winner: z.string(),
  games: optionalText.describe("Such as 3-1, the picked player's games first"),
  made_at: optionalText,
  from_model: fromModel,
});
export type PickRecord = z.infer<typeof pickRecord>;

const seenAt = optionalText
  .optional()
  .describe('Only if saved while publishing was held: when that ended, or null until then');

export const loggedForecastRecord = z.object({
  at: z.string(),
  seen_at: seenAt,
  winner: z.string().describe("The model's favourite"),
  loser: z.string(),
  chance: z.number().min(0.5).max(1),
  scores: z
    .record(z.string().regex(/^\d-\d$/), z.number().min(0).max(1))
    .describe("The chance of each score, the favourite's games first"),
});
export type LoggedForecastRecord = z.infer<typeof loggedForecastRecord>;

export const pickLogRecord = z.object({
  changes: z
    .array(
      z.object({
        at: z.string(),
        pick: z
          .object({
            winner: z.string(),
            loser: z.string(),
            games: optionalText,
            from_model: fromModel,
          })
          .nullable(),
        seen_at: seenAt,
      }),
    )
    .describe('Each pick as it was published, oldest first; null where it was withdrawn'),
  forecasts: z
    .array(loggedForecastRecord)
    .optional()
    .describe('Each forecast published beside the pick, oldest first. Older logs lack it'),
  frozen_at: optionalText.describe('The pick froze at this moment, or at the start if earlier'),
  result_at: optionalText.describe('When the match was given a result, unless that was cleared'),
  cleared: z
    .array(
      z.object({
        at: z.string().describe('When it was entered'),
        result: z.object({ winner: z.string(), score: z.string() }).optional(),
        counted: z.int().min(0).optional(),
      }),
    )
    .optional()
    .describe('Each result that was cleared, oldest first'),
  earlier_starts: z
    .array(z.string())
    .optional()
    .describe('Each date_time that the match was moved from before it had a result'),
  by_place: z
    .boolean()
    .optional()
    .describe('Whether the place may tell the time zone. Picks scored by older releases lack it'),
  counted: z
    .int()
    .min(0)
    .optional()
    .describe('The place in changes of the pick that first counted, noted before a later edit'),
  imported: z.boolean().describe('The first pick was imported when the result was known'),
});
export type PickLogRecord = z.infer<typeof pickLogRecord>;

export const matchRecord = recordSchema(MATCH_FIELDS, {
  id: storedId,
  tourn_id: storedId,
  draw: z.enum(DRAW_NAMES),
  rndName: z.string(),
  id_name_one: z.string(),
  id_name_two: z.string(),
  name_one: z.string(),
  name_two: z.string(),
  seed_one: optionalText,
  seed_two: optionalText,
  rank_one: z.int().nullable(),
  rank_two: z.int().nullable(),
  country_one: optionalText,
  country_two: optionalText,
  date_time: z.string().describe("The venue's clock, YYYY-MM-DD HH:MM:SS; see date_known"),
  date_known: z.enum(['time', 'day', 'event']),
  schedule: z.enum(SCHEDULES),
  pick: pickRecord.nullable(),
  pick_log: pickLogRecord.nullable(),
  summaryExists: z.literal([0, 1]),
  lead_picture: pictureRecord.optional(),
  written_at: optionalText.describe('When the write-up first went out'),
  draft: z.boolean(),
  publish_at: optionalText,
  from_draw: z
    .boolean()
    .describe(
      'A stored draw settles this pairing, so draft and publish_at hide only its pick, text and statements',
    ),
  result: resultRecord.nullable(),
  version: z.int(),
  url: z.string(),
});
export type MatchRecord = z.infer<typeof matchRecord>;

export const chanceOne = z
  .number()
  .describe("The model's chance that id_name_one wins, from earlier matches only");

const chanceWhy = z.object({
  favourite: optionalText.describe('An id_name, or null when the two are level'),
  points: z
    .object({ results: z.int(), seed_or_ranking: z.int(), time_away: z.int() })
    .describe(
      "The favourite's lead in rating points, by source. A negative part favours the other",
    ),
  against_head_to_head: z
    .object({ wins: z.int(), losses: z.int() })
    .nullable()
    .describe("The favourite's record against the other, earlier record included, if a losing one"),
  against_seeding: z.boolean(),
  text: z.string(),
});

export const matchWithChance = matchRecord.extend({ chance_one: chanceOne, chance_why: chanceWhy });
export type MatchWithChance = z.infer<typeof matchWithChance>;

export const trashedMatch = matchRecord.extend({ deleted_at: z.string() });
export type TrashedMatch = z.infer<typeof trashedMatch>;

const WALL_CLOCK = /^\d{4}-\d\d-\d\d([ T]([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?)?$/;

const wallClock = line().refine(
  (text) => WALL_CLOCK.test(text) && isCalendarDay(text.slice(0, 10)),
  "expected a day of the calendar and the venue's time as YYYY-MM-DD HH:MM, with no time zone",
);

const seed = clearable(orNumber(line(10)));
const rank = clearable(orDigits(z.int().min(1).max(LIMITS.lowestRank)));

const resultInput = z.object({
  winner: line().min(1),
  score: clearable(line()),
  minutes: clearable(orDigits(z.int().min(0).max(999))),
  status: clearable(z.enum(RESULT_STATUSES)),
});
export type ResultInput = z.output<typeof resultInput>;

export const matchInput = inputSchema(MATCH_FIELDS, {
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
  draft: flag.optional(),
  publish_at: clearable(instant),
  result: clearable(resultInput),
}).describe('A new match needs tourn_id, rndName, id_name_one and id_name_two');
export type MatchInput = z.output<typeof matchInput>;

export const matchesInput = z.object({ matches: z.array(matchInput).max(500) });
