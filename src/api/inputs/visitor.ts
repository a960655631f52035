import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { clearable, line, prose, recordId } from './fields.ts';

const anyText = prose(LIMITS.visitorBytes);

export const logInInput = z
  .object({ password: z.string().optional(), key: z.string().optional() })
  .describe('Needs password or key');

export const uniqueLinkInput = z.object({ urlAddress: line(2_000).min(1) });

export const correctionInput = z.object({
  match_id: recordId,
  statement_id: clearable(recordId),
  text: anyText.trim().min(1),
});

export const errorInput = z.object({
  message: anyText.trim().min(1),
  channel: clearable(line()),
  url: clearable(line(2_000)),
  stack: clearable(anyText),
});
