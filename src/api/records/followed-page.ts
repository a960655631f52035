import { z } from 'zod';
import { DRAW_NAMES } from '../../squash/model.ts';
import { clearable, line, optionalText, recordId, storedId } from '../fields/values.ts';

const MAX_RESULTS = 1_000;

const entrant = z.object({ name: line(), seed: line().optional(), country: line().optional() });

/** A result as an article gives it. It is sent back whole, so what is saved is what was shown. */
export const wikiResult = z.object({
  draw: z.enum(DRAW_NAMES),
  round: line(),
  group: line().optional().describe('Of a group match, whose round the article does not give'),
  winner: entrant,
  loser: entrant,
  score: line().optional().describe("From the winner's side"),
  status: z.enum(['played', 'retired', 'walkover']).optional(),
});
export type WikiResult = z.infer<typeof wikiResult>;

const reviewedResult = z.object({
  result: wikiResult,
  standing: z.enum(['new', 'disputed', 'dismissed']),
  remarks: z.array(z.string()).describe('Why it is disputed, or what deserves a look'),
});
export type ReviewedResult = z.infer<typeof reviewedResult>;

export const followedPage = z.object({
  id: storedId,
  title: z.string(),
  address: z.string(),
  checked_at: z.string().describe('When it was last read'),
  is_watched: z.boolean().describe('Whether the tournament is on, so that it is checked unasked'),
  failure: optionalText.describe('Why the latest check failed'),
  results: z.array(reviewedResult).describe('Those that the archive lacks or has otherwise'),
  notes: z.array(z.string()).describe('What the reader left out'),
});
export type FollowedPage = z.infer<typeof followedPage>;

export const followInput = z.object({
  tourn_id: recordId,
  address: line(2_000).min(1),
  draw: clearable(z.enum(DRAW_NAMES)).describe('For an article that does not say'),
});
export type FollowInput = z.output<typeof followInput>;

export const resultsInput = z.object({ results: z.array(wikiResult).min(1).max(MAX_RESULTS) });

export const dismissInput = resultsInput.extend({
  is_dismissed: z.boolean().default(true).describe('False brings them back'),
});
