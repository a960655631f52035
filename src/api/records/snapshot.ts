import { z } from 'zod';
import { amendments } from './amendment.ts';
import { articleRecord } from './article.ts';
import { chanceOne, matchRecord } from './match.ts';
import { playerRecord } from './player.ts';
import { rankingAddress, rankingRecord } from './ranking.ts';
import { siteRecord } from './site.ts';
import { writtenStatementRecord } from './statement.ts';
import { tournamentRecord } from './tournament.ts';

const snapshotMatch = matchRecord.extend({
  statements: z.array(writtenStatementRecord),
  hidden_facts: z.array(z.string()).describe('Keys of the computed statements left off the page'),
  result_entered_at: z
    .string()
    .optional()
    .describe('When a result with no day was entered, if that is known'),
});
export type SnapshotMatch = z.infer<typeof snapshotMatch>;

const venueDays = z.record(z.string(), z.string());
export type VenueDays = z.infer<typeof venueDays>;

const snapshotSchema = z.object({
  revision: z.int(),
  since: z.int().nullable().describe('Set when the lists hold only what changed after it'),
  site: siteRecord,
  withdrawn_picks: z
    .int()
    .describe('How many picks once counted in matches that are no longer published'),
  venue_days: venueDays
    .optional()
    .describe(
      'The day, which turns at 06:00, at each tournament whose results are fresh or to come, by its id',
    ),
  players: z.array(playerRecord),
  tournaments: z.array(tournamentRecord),
  matches: z.array(snapshotMatch),
  rankings: z.array(rankingRecord).optional().describe('Oldest first; left out when there is none'),
  lists_ahead_from: z
    .string()
    .optional()
    .describe('The date of the first ranking list whose day has not come'),
  amendments: amendments.optional(),
  articles: z.array(articleRecord).optional().describe('Left out when there is none'),
  missing_pictures: z
    .array(z.string())
    .optional()
    .describe('Those that the listed texts name, and this archive has no file of'),
  removed: z.object({
    players: z.array(z.string()),
    tournaments: z.array(z.int()),
    matches: z.array(z.int()),
    rankings: z.array(rankingAddress).optional(),
    articles: z.array(z.int()).optional(),
  }),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

/** As the API gives it. Pages work the chances out for themselves. */
export const snapshotWithChances = snapshotSchema.extend({
  matches: z.array(snapshotMatch.extend({ chance_one: chanceOne })),
});
