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
  skipped: z.int().optional().describe('Rows left out under skip_bad_rows; each is in problems'),
  unused_columns: z.array(z.string()).optional(),
  import_id: z.int().optional().describe('For undoing it; absent when nothing was saved'),
  problems: z.array(importProblem).describe('Rows that were kept but deserve a look'),
});
export type ImportReport = z.infer<typeof importReport>;
