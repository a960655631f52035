import { z } from 'zod';

export const importProblem = z.object({
  line: z.int().positive().describe('As an editor counts lines'),
  message: z.string(),
});
export type ImportProblem = z.infer<typeof importProblem>;

/** Each row of the file is counted once: a match, or in a table of tournaments, a tournament. */
export const importReport = z.object({
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  problems: z.array(importProblem).describe('Rows that were kept but deserve a look'),
});
export type ImportReport = z.infer<typeof importReport>;
