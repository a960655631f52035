import { z } from 'zod';
import { DRAW_NAMES } from '../../squash/model.ts';
import { day, line, orDigits } from '../fields/values.ts';
import { LIMITS } from '../limits.ts';

/** A draw has one list a day, so the two name it. */
export const rankingAddress = z.object({ draw: z.enum(DRAW_NAMES), date: day });
export type RankingAddress = z.infer<typeof rankingAddress>;

const rankedPlayer = z.object({
  id_name: z.string(),
  rank: z.int(),
  points: z.number().optional(),
});
export type RankedPlayer = z.infer<typeof rankedPlayer>;

export const rankingRecord = rankingAddress.extend({
  entries: z.array(rankedPlayer).describe('Best first. Players who are level share a rank'),
});
export type RankingRecord = z.infer<typeof rankingRecord>;

const version = z.int().describe('Changes whenever the list does');

export const storedRanking = rankingRecord.extend({ version });
export type StoredRanking = z.infer<typeof storedRanking>;

export const rankingSummary = rankingAddress.extend({
  version,
  size: z.int().describe('How many players it lists'),
  leader: z.string().describe('The name of its first player'),
});
export type RankingSummary = z.infer<typeof rankingSummary>;

export const entryInput = z.object({
  id_name: line().min(1),
  rank: orDigits(z.int().min(1).max(LIMITS.lowestRank)),
  points: orDigits(z.number().min(0).max(LIMITS.rankingPoints)).nullish(),
});

export const rankingInput = rankingAddress
  .extend({
    entries: z.array(entryInput).min(1).max(LIMITS.playersPerRanking),
    version: z
      .int()
      .min(0)
      .optional()
      .describe('That of the list being corrected, or 0 for a new one. Any other is a clash'),
    replaces: rankingAddress
      .optional()
      .describe('The list being corrected, where its day or draw was wrong'),
  })
  .describe('Takes the place of any list of that draw and day');
export type RankingInput = z.output<typeof rankingInput>;
