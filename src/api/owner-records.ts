import { z } from 'zod';
import { matchRecord, siteRecord } from './records.ts';

/* The records that only the owner can list. */

export const siteSettings = siteRecord.extend({
  pinned_tourn_id: z.int().nullable().describe('When set, this is the current tournament'),
});
export type SiteSettings = z.infer<typeof siteSettings>;

export const correctionRecord = z.object({
  id: z.int(),
  match_id: z.int(),
  statement_id: z.int().nullable(),
  text: z.string(),
  created_at: z.string(),
});
export type CorrectionRecord = z.infer<typeof correctionRecord>;

export const errorLogRecord = z.object({
  id: z.int(),
  message: z.string(),
  channel: z.string().nullable(),
  url: z.string().nullable(),
  stack: z.string().nullable(),
  created_at: z.string(),
});
export type ErrorLogRecord = z.infer<typeof errorLogRecord>;

export const trashedMatch = matchRecord.extend({ deleted_at: z.string() });
export type TrashedMatch = z.infer<typeof trashedMatch>;

export const earlierWriteUp = z.object({
  id: z.int(),
  summary: z.string(),
  replaced_at: z.string(),
});
export type EarlierWriteUp = z.infer<typeof earlierWriteUp>;

export const staleWriteUp = z.object({
  match_id: z.int(),
  title: z.string(),
  changes: z
    .array(z.object({ match_id: z.int(), text: z.string() }))
    .describe('What has happened to the matches that its facts rest on'),
});
export type StaleWriteUp = z.infer<typeof staleWriteUp>;
