import { z } from 'zod';
import { recordId } from './inputs/fields.ts';

export const releaseRecord = z.object({
  id: z.int(),
  revision: z.int().describe("The archive's revision that it shows"),
  published_at: z.string().describe('When it was built, in UTC'),
  live: z.boolean().describe('Whether visitors see it now'),
});
export type ReleaseRecord = z.infer<typeof releaseRecord>;

export const rollBackInput = z.object({
  id: recordId.optional().describe('If left out, the release before the live one'),
});
