import { z } from 'zod';

export const publishStatus = z.object({
  state: z
    .enum(['live', 'pending', 'building', 'failed', 'held'])
    .describe('`live` means that every saved change is on the site'),
  error: z.string().nullable().describe('Why the last build failed, until one succeeds'),
  saved_revision: z.int().describe("The archive's revision"),
  live_revision: z.int().nullable().describe('The revision being served; null before the first'),
  published_at: z.string().nullable().describe('When the release being served was built, in UTC'),
});
export type PublishStatus = z.infer<typeof publishStatus>;
