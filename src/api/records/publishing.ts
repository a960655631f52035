import { z } from 'zod';
import { recordId } from '../fields/values.ts';

export const publishStatus = z.object({
  state: z
    .enum(['live', 'pending', 'building', 'failed', 'held'])
    .describe('`live` means that every saved change is on the site'),
  error: z.string().nullable().describe('Why the last build failed, until one succeeds'),
  saved_revision: z.int().describe("The archive's revision"),
  live_revision: z.int().nullable().describe('The revision being served; null before the first'),
  published_at: z.string().nullable().describe('When the release being served was built, in UTC'),
  differed: z
    .object({ count: z.int(), pages: z.array(z.string()).describe('The first 50 addresses') })
    .optional()
    .describe('The pages that the last full build found wrong and corrected, if there were any'),
});
export type PublishStatus = z.infer<typeof publishStatus>;

export const releaseRecord = z.object({
  id: z.int(),
  revision: z.int().describe("The archive's revision that it shows"),
  published_at: z.string().describe('When it was built, in UTC'),
  live: z.boolean().describe('Whether visitors see it now'),
  changes: z.array(z.string()).describe('What it changed, in words; empty for an older release'),
});
export type ReleaseRecord = z.infer<typeof releaseRecord>;

export const rollBackInput = z.object({
  id: recordId.optional().describe('If left out, the release before the live one'),
});
