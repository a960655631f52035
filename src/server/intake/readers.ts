import type { ImportOptions, ImportProblem, ImportReport } from '../../api/records/import.ts';
import { keepingDeadReferencesDead } from '../references/dead-references.ts';
import { applyArchive } from './apply/archive/apply-archive.ts';
import { applyMatchTable } from './apply/match-table.ts';
import { applyPlayers } from './apply/players.ts';
import { applyRankings } from './apply/rankings.ts';
import { applyTournaments } from './apply/tournaments.ts';
import { applyBlog, type MovingBlog } from './blog/apply-blog.ts';
import { isJson, readArchiveJson } from './export/read-archive.ts';
import { importText } from './import-paste.ts';
import { importSheet } from './import-sheet.ts';
import { importWikiPage } from './import-wiki-page.ts';
import { areSlips } from './plan/checks/slips.ts';
import type { Plan, SourceKind } from './plan/plan.ts';
import { readRankings } from './ranking/read-rankings.ts';
import type { Doubt } from './rows/incoming.ts';
import { refusal } from './rows/refusal.ts';
import { textHash } from './rows/text-hash.ts';
import { isPasted } from './table/is-pasted.ts';
import { readTable, type TableRows } from './table/read-table.ts';
import { tableInText, tableInWorkbook } from './table/table.ts';
import type { Source } from './table/workbook.ts';
import { isWikitext, readWikitext } from './wiki/read-wikitext.ts';

export interface InputFile {
  content: Source;
  /** Empty for a workbook. */
  text: string;
  /** A blog's export is known and read beforehand, as its pictures must wait for no transaction. */
  blog?: MovingBlog;
}

export interface Reader {
  source: SourceKind;
  recognises: (file: InputFile, options: ImportOptions) => boolean;
  /** Puts the file's rows into the plan. */
  read: (file: InputFile, plan: Plan) => ImportReport;
}

/** What a reader of columns has to say beside its rows. */
interface Asides {
  faults: ImportProblem[];
  notes: ImportProblem[];
  doubts: Doubt[];
  rows: unknown[];
  unused: string[];
}

function withAsides(plan: Plan, asides: Asides, apply: () => ImportReport): ImportReport {
  plan.leaveOut(asides.faults);
  for (const note of asides.notes) plan.notes.push(note);
  const areOwnSlips = areSlips(plan, asides.doubts, asides.rows.length);
  for (const { line, kind = 'unread_cell', question } of asides.doubts) {
    const about = textHash(question);
    if (areOwnSlips || plan.questions.confirm({ line, kind, about, question }))
      plan.notes.push({ line, message: question });
  }
  return { ...apply(), ...(asides.unused.length > 0 && { unused_columns: asides.unused }) };
}

function applyTable(plan: Plan, table: TableRows): ImportReport {
  const { store, options } = plan;
  if (table.kind === 'matches') return applyMatchTable(plan, table);
  if (table.kind === 'players') return applyPlayers(plan, plan.kept(table.rows));
  return keepingDeadReferencesDead(store, { texts: [], siteUrl: options.siteUrl }, () =>
    applyTournaments(plan, plan.kept(table.rows)),
  );
}

/** The first that recognises a file reads it. */
const READERS: Reader[] = [
  {
    source: 'blog',
    recognises: ({ blog }) => blog !== undefined,
    read: ({ blog }, plan) => applyBlog(plan, blog!),
  },
  {
    source: 'export',
    recognises: ({ text }) => isJson(text),
    read: ({ text }, plan) => applyArchive(plan, readArchiveJson(text, plan)),
  },
  {
    source: 'ranking',
    recognises: (_, { as }) => as === 'ranking',
    read: ({ content }, plan) => {
      const list = readRankings(content, plan.options);
      return withAsides(plan, list, () => applyRankings(plan, plan.kept(list.rows)));
    },
  },
  {
    source: 'wiki',
    recognises: ({ text }, { credit }) => credit !== undefined || isWikitext(text),
    read: ({ text }, plan) => importWikiPage(plan, readWikitext(text, plan.options)),
  },
  {
    source: 'sheet',
    recognises: (_, { as }) => as === 'draw',
    read: ({ content, text }, plan) => {
      if (!Array.isArray(content)) return importSheet(plan, text);
      const message =
        'A draw sheet is read as text. Copy its cells, and paste or save them as text.';
      throw refusal([{ line: 1, message }]);
    },
  },
  {
    source: 'text',
    recognises: ({ content, text }) => !Array.isArray(content) && isPasted(text),
    read: ({ text }, plan) => importText(plan, text),
  },
];

/** It takes what no other reader does, and says what a table would need. */
const TABLES: Omit<Reader, 'recognises'> = {
  source: 'table',
  read: ({ content, text }, plan) => {
    const cells = Array.isArray(content) ? tableInWorkbook(content) : tableInText(text);
    const table = readTable(cells, plan);
    return withAsides(plan, table, () => applyTable(plan, table));
  },
};

export function readerOf(file: InputFile, options: ImportOptions): Omit<Reader, 'recognises'> {
  return READERS.find(({ recognises }) => recognises(file, options)) ?? TABLES;
}
