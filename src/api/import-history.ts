import { z } from 'zod';

export const keptRecord = z.object({
  kind: z.enum(['match', 'tournament', 'player']),
  id: z.union([z.int(), z.string()]),
  title: z.string(),
  reason: z.string(),
});
export type KeptRecord = z.infer<typeof keptRecord>;

const counts = z.object({ matches: z.int(), tournaments: z.int(), players: z.int() });
export type RecordCounts = z.infer<typeof counts>;

export const undoOutcome = z.object({
  undone_at: z.string(),
  removed: counts.describe('What the import had added'),
  restored: counts.describe('What it had changed, in whole or in part'),
  kept_count: z.int(),
  kept: z.array(keptRecord).describe('The first of those that are not as before, and why'),
});
export type UndoOutcome = z.infer<typeof undoOutcome>;

export const importRecord = z.object({
  id: z.int(),
  name: z.string().nullable(),
  imported_at: z.string(),
  added: z.int(),
  updated: z.int(),
  undo: undoOutcome.nullable().describe('Null until it is undone'),
});
export type ImportRecord = z.infer<typeof importRecord>;
