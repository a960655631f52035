import { z } from 'zod';
import { clearable, line, prose, recordId } from '../fields/values.ts';
import { LIMITS } from '../limits.ts';

export const correctionRecord = z.object({
  id: z.int(),
  match_id: z.int(),
  statement_id: z.int().nullable(),
  fact: z.string().nullable(),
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

const anyText = prose(LIMITS.visitorBytes);

export const correctionInput = z.object({
  match_id: recordId,
  statement_id: clearable(recordId),
  fact: clearable(line(LIMITS.statementCharacters)).describe(
    'A computed fact, in the words of the page: they change with the results',
  ),
  text: anyText.trim().min(1),
});

export const errorInput = z.object({
  message: anyText.trim().min(1),
  channel: clearable(line()),
  url: clearable(line(2_000)),
  stack: clearable(anyText),
});
