import { z } from 'zod';
import type { DrawName } from '../../squash/model.ts';
import { question, type Choices } from './question.ts';
import { rankingAddress } from './ranking.ts';

/** The first four supply what a row lacks. */
export interface ImportOptions {
  tourn_id?: number | undefined;
  round?: string | undefined;
  date?: string | undefined;
  draw?: DrawName | undefined;
  /** What the file is, where its bytes can't show that. */
  as?: 'draw' | 'ranking' | undefined;
  /** Whether 3/7 is the third of July or the seventh of March. */
  date_order?: 'dmy' | 'mdy' | undefined;
  dry_run?: boolean | undefined;
  /** A dry run that lists its questions, where any other is refused for an open one. */
  review?: boolean | undefined;
  skip_bad_rows?: boolean | undefined;
  choices?: Choices | undefined;
  /** By a name as the file writes it, the id of the known player it means. It is kept as an alias. */
  players?: Record<string, string> | undefined;
  /** The article that a file of wikitext came from. */
  credit?: { title: string; url: string } | undefined;
  /** Whether a blog's pictures may be fetched from the hosts that its review names. */
  fetch_pictures?: boolean | undefined;
  /** Where a blog was, as Ghost's export does not say. */
  old_site?: string | undefined;
  /** The file's name, for the list of imports. */
  name?: string | undefined;
  /** Whether it joins that list. One with a name does unless told otherwise. */
  undoable?: boolean;
  /** Where this site is, to know the links in an export's texts that lead to it. */
  siteUrl?: string | undefined;
}

export const importProblem = z.object({
  line: z.int().positive().describe('As an editor counts lines, or a post’s place in its export'),
  message: z.string(),
});
export type ImportProblem = z.infer<typeof importProblem>;

export const difference = z.object({
  label: z.string(),
  old: z.string().describe('Empty where there was nothing'),
  new: z.string().describe('Empty where it is taken away'),
});
export type Difference = z.infer<typeof difference>;

const recordChange = z.object({
  title: z.string(),
  name: z.string().optional().describe('Of a new player, as the players option takes it'),
  line: z.int().optional(),
  differences: z
    .array(difference)
    .optional()
    .describe('Of an update, or a new match’s result and day'),
});
export type RecordChange = z.infer<typeof recordChange>;

const changeList = z.object({
  count: z.int(),
  first: z.array(recordChange).describe('At most 200 of them'),
});
export type ChangeList = z.infer<typeof changeList>;

const importChanges = z.object({
  new_tournaments: changeList,
  new_players: changeList,
  updates: changeList,
  new_matches: changeList,
  new_rankings: changeList.optional(),
  new_articles: changeList.optional(),
});
export type ReportedChanges = z.infer<typeof importChanges>;

const readRank = z.object({
  line: z.int(),
  rank: z.int(),
  name: z.string().describe('As the players option takes it'),
  points: z.number().optional(),
  country: z.string().optional(),
  id_name: z.string().optional().describe('Absent if the row was left out, as it fits namesakes'),
  is_new: z.boolean().optional(),
  candidates: z.array(z.string()).optional().describe('Known players whom the name may mean'),
});
export type ReadRank = z.infer<typeof readRank>;

const readRanking = rankingAddress.extend({
  size: z.int(),
  rows: z.array(readRank).describe('Of a file of over 2,000 rows, only those with candidates'),
});
export type ReadRanking = z.infer<typeof readRanking>;

const blogReport = z.object({
  platform: z.enum(['WordPress', 'Ghost', 'Substack']),
  drafts: z.int().describe('Of the new articles'),
  timed: z.int(),
  left_out: z.array(z.string()).describe('What the export has that is never imported'),
  pictures: z.object({
    brought: z.int().describe('A review counts all that would be tried'),
    on_hosts: z.int().describe('Those that come only with fetch_pictures'),
    hosts: z.array(z.string()).describe('All that fetch_pictures would ask'),
    need_old_site: z.int().describe('Those whose host the export does not name'),
    waiting: z.int().describe('Those that time ran out for. Importing again brings them'),
  }),
});
export type BlogReport = z.infer<typeof blogReport>;

export const importProgress = z.object({
  stage: z.enum(['reading', 'pictures', 'saving']),
  done: z.int(),
  total: z.int().describe('Posts or pictures; 0 until they have been counted'),
});
export type ImportProgress = z.infer<typeof importProgress>;

/** Each row of the file is counted once: a match, a tournament, a player, a rank or a post. */
export const importReport = z.object({
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  skipped: z.int().optional().describe('Rows left out as bad or by an answer; each is in problems'),
  unused_columns: z.array(z.string()).optional(),
  import_id: z.int().optional().describe('For undoing it; absent when nothing was saved'),
  article: z
    .object({
      title: z.string(),
      url: z.string(),
      print: z.string().describe('Send it back as ?print= to save only the text that was checked'),
    })
    .optional()
    .describe('Of an import by address'),
  rankings: z.array(readRanking).optional().describe('How ranking lists were read'),
  blog: blogReport.optional().describe('Of a blog’s export'),
  changes: importChanges.describe('What it changed, or a dry run would, in words for people'),
  problems: z.array(importProblem).describe('Rows that were kept but deserve a look'),
});
export type ImportReport = z.infer<typeof importReport>;

export const importReview = importReport.extend({
  questions: z.array(question).describe('Open and answered. An answer may raise another'),
});
export type ImportReview = z.infer<typeof importReview>;

const keptRecord = z.object({
  kind: z.enum(['match', 'tournament', 'player', 'ranking', 'article', 'settings']),
  id: z.union([z.int(), z.string()]),
  title: z.string(),
  reason: z.string(),
});
export type KeptRecord = z.infer<typeof keptRecord>;

const counts = z.object({
  matches: z.int(),
  tournaments: z.int(),
  players: z.int(),
  rankings: z.int().optional().describe('Ranking lists, if any'),
  articles: z.int().optional().describe('If any'),
});
export type RecordCounts = z.infer<typeof counts>;

const undoOutcome = z.object({
  undone_at: z.string(),
  removed: counts.describe('What the import had added'),
  restored: counts.describe('What it had changed, in whole or in part'),
  kept_count: z.int(),
  kept: z.array(keptRecord).describe('The first of those that are not as before, and why'),
});
export type UndoOutcome = z.infer<typeof undoOutcome>;

export const importRecord = z.object({
  id: z.int(),
  kind: z.enum(['import', 'merge', 'split']),
  name: z.string().nullable(),
  imported_at: z.string(),
  added: z.int(),
  updated: z.int(),
  undo: undoOutcome.nullable().describe('Null until it is undone'),
});
export type ImportRecord = z.infer<typeof importRecord>;
