import { z } from 'zod';
import {
  clearable,
  flag,
  idToUpdate,
  line,
  optionalText,
  recordId,
  storedId,
} from '../fields/values.ts';
import { LIMITS } from '../limits.ts';

const statementBody = { text: z.string(), subject: optionalText, evidence: z.array(storedId) };

export const writtenStatementRecord = z.object({
  origin: z.literal('written'),
  id: storedId,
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

const MAX_EVIDENCE = 500;

const statementInput = z
  .object({
    id: idToUpdate,
    text: line(LIMITS.statementCharacters).min(1).optional(),
    subject: clearable(line()),
    evidence: clearable(z.array(recordId).max(MAX_EVIDENCE)),
    remove: flag.optional(),
    key: clearable(line(500)),
    hidden: flag.optional(),
  })
  .describe('A new statement needs text. With a key, it is a computed one, to hide or show');
export type StatementInput = z.output<typeof statementInput>;

export const statementsInput = z.object({
  match_id: recordId,
  // Room to remove a full list, add another and hide the computed ones, all in one call.
  statements: z.array(statementInput).max(3 * LIMITS.statementsPerMatch),
});
