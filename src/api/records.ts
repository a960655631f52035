import { z } from 'zod';
import { FORMAT_CODES } from '../squash/formats.ts';
import { DRAW_NAMES, SCHEDULES } from '../squash/model.ts';

/* The records as the API gives them. A value that is not known is null. */

const id = z.int().positive();
const optionalText = z.string().nullable();

export const playerRecord = z.object({
  id_name: z.string(),
  name: z.string(),
  gender: z.literal([0, 1]).describe('0 female, 1 male'),
  country: optionalText,
  aliases: z.array(z.string()),
  picture: optionalText.describe("Changes with the picture's content"),
  earlier_records: z
    .array(z.object({ opponent: z.string(), wins: z.int(), losses: z.int() }))
    .describe('Against one opponent each, from before the archive'),
});
export type PlayerRecord = z.infer<typeof playerRecord>;

export const drawRecord = z.object({
  format: z.enum(FORMAT_CODES),
  groups: z.array(z.object({ name: z.string(), players: z.array(z.string()) })),
  best_of: z.record(z.string(), z.literal([3, 5])).describe('By round name'),
});
export type DrawRecord = z.infer<typeof drawRecord>;

export const tournamentRecord = z.object({
  tourn_id: id,
  name: z.string(),
  city: optionalText,
  country: optionalText,
  tFormat: z.enum(FORMAT_CODES),
  start_date: optionalText,
  end_date: z.string(),
  time_zone: optionalText,
  draws: z.partialRecord(z.enum(DRAW_NAMES), drawRecord),
  sudden_death: z.boolean(),
  picture: optionalText,
  source_url: optionalText,
  watch_url: optionalText,
  url: z.string(),
});
export type TournamentRecord = z.infer<typeof tournamentRecord>;

export const RESULT_STATUSES = ['played', 'retired', 'walkover', 'disqualified'] as const;

export const resultRecord = z.object({
  winner: z.string(),
  score: z.string().describe("From the winner's side; empty when unknown"),
  minutes: z.int().nullable(),
  status: z.enum(RESULT_STATUSES),
});
export type ResultRecord = z.infer<typeof resultRecord>;

export const pickRecord = z.object({
  winner: z.string(),
  games: optionalText.describe("Such as 3-1, the picked player's games first"),
  made_at: optionalText,
});
export type PickRecord = z.infer<typeof pickRecord>;

export const pickLogRecord = z.object({
  changes: z
    .array(
      z.object({
        at: z.string(),
        pick: z.object({ winner: z.string(), loser: z.string(), games: optionalText }).nullable(),
      }),
    )
    .describe('Each pick as it was published, oldest first; null where it was withdrawn'),
  frozen_at: optionalText.describe('The pick froze at this moment, or at the start if earlier'),
  imported: z.boolean().describe('The first pick was imported when the result was known'),
});
export type PickLogRecord = z.infer<typeof pickLogRecord>;

export const matchRecord = z.object({
  id,
  tourn_id: id,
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
  court: optionalText,
  predictionString: z.string(),
  pick: pickRecord.nullable(),
  pick_log: pickLogRecord.nullable(),
  summary: z.string().describe('Markdown'),
  summaryExists: z.literal([0, 1]),
  written_at: optionalText.describe('When the write-up first went out'),
  draft: z.boolean(),
  publish_at: optionalText,
  result: resultRecord.nullable(),
  source_url: optionalText,
  version: z.int(),
  url: z.string(),
});
export type MatchRecord = z.infer<typeof matchRecord>;

export const chanceOne = z
  .number()
  .describe("The model's chance that id_name_one wins, from earlier matches only");

export const matchWithChance = matchRecord.extend({ chance_one: chanceOne });

const statementBody = { text: z.string(), subject: optionalText, evidence: z.array(id) };

export const writtenStatementRecord = z.object({
  origin: z.literal('written'),
  id,
  ...statementBody,
});
export type WrittenStatementRecord = z.infer<typeof writtenStatementRecord>;

export const statementRecord = z.discriminatedUnion('origin', [
  writtenStatementRecord,
  z.object({
    origin: z.literal('computed'),
    key: z.string(),
    hidden: z.boolean().describe('Only the owner is sent hidden statements'),
    ...statementBody,
  }),
]);
export type StatementRecord = z.infer<typeof statementRecord>;

export const siteRecord = z.object({
  name: z.string(),
  byline: z.string(),
  about: z.string().describe('Markdown'),
  contact: z.string().describe('Markdown'),
  current_tourn_id: id.nullable(),
});
export type SiteRecord = z.infer<typeof siteRecord>;
