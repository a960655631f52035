import type { ImportOptions, ImportProblem, ImportReport } from '../../api/records/import.ts';
import { toArchive } from '../../api/to-model.ts';
import type { Store } from '../db/store.ts';
import { keepingDeadReferencesDead } from '../references/dead-references.ts';
import { readSnapshot } from '../snapshot/snapshot.ts';
import { keepEvidence } from '../write-ups/evidence.ts';
import { applyMatchTable } from './apply/match-table.ts';
import { applyPlayers } from './apply/players.ts';
import { applyRankings } from './apply/rankings.ts';
import { rehearse } from './apply/rehearse.ts';
import { withTournamentsAndPlayers } from './apply/report.ts';
import { applyTournaments } from './apply/tournaments.ts';
import { importWikiPage } from './import-wiki-page.ts';
import { importText } from './import-paste.ts';
import { importSheet } from './import-sheet.ts';
import { readRankings } from './ranking/read-rankings.ts';
import { matchNames } from './resolve/players.ts';
import { byLine, refusal, RowsRefused } from './rows/refusal.ts';
import { decode } from './table/decode.ts';
import { isPasted } from './table/is-pasted.ts';
import { readTable, type TableRows } from './table/read-table.ts';
import { tableInText, tableInWorkbook, type Table } from './table/table.ts';
import type { Source } from './table/workbook.ts';
import { rememberImport } from './undo/remember-import.ts';
import { isWikitext, readWikitext } from './wiki/read-wikitext.ts';

/** Each attempt finds all the faults of one stage, so a few are enough for any real file. */
const MAX_ATTEMPTS = 12;

/** A file that has been read, and is ready to be saved. */
interface Reading {
  /** Saves the rows but for those on the given lines. Call it inside a transaction. */
  save: (store: Store, without: ReadonlySet<number>) => ImportReport;
  faults: ImportProblem[];
}

function applyTable(
  store: Store,
  table: TableRows,
  without: ReadonlySet<number>,
  { siteUrl }: ImportOptions,
): ImportReport {
  const isKept = ({ line }: { line: number }): boolean => !without.has(line);
  if (table.kind === 'matches') {
    const kept = {
      rows: table.rows.filter(isKept),
      draws: table.draws.filter(isKept),
      lists: table.lists.filter(isKept),
      articles: table.articles.filter(isKept),
    };
    return applyMatchTable(store, kept, siteUrl);
  }
  if (table.kind === 'players') return applyPlayers(store, table.rows.filter(isKept));
  return keepingDeadReferencesDead(store, { texts: [], siteUrl }, () =>
    applyTournaments(store, table.rows.filter(isKept)),
  );
}

/** Adds what a reader had to say of the file. */
function withAsides(report: ImportReport, notes: ImportProblem[], unused: string[]): ImportReport {
  return {
    ...report,
    ...(unused.length > 0 && { unused_columns: unused }),
    problems: [...report.problems, ...notes],
  };
}

function fromTable(table: Table, options: ImportOptions): Reading {
  const reading = readTable(table, options);
  const { faults, notes, unused } = reading;
  if (faults.length > 0 && !options.skip_bad_rows) throw new RowsRefused(faults);
  const save: Reading['save'] = (store, without) =>
    withAsides(applyTable(store, reading, without, options), notes, unused);
  return { save, faults };
}

function fromRankings(source: Source, options: ImportOptions): Reading {
  const { rows, faults, notes, unused } = readRankings(source, options);
  const save: Reading['save'] = (store, without) => {
    const kept = rows.filter(({ line }) => !without.has(line));
    return withAsides(applyRankings(store, kept, options), notes, unused);
  };
  return { save, faults };
}

function read(source: Source, options: ImportOptions): Reading {
  if (options.as === 'ranking') return fromRankings(source, options);
  if (Array.isArray(source)) {
    if (!options.as) return fromTable(tableInWorkbook(source), options);
    const message = 'A draw sheet is read as text. Copy its cells, and paste or save them as text.';
    throw refusal([{ line: 1, message }]);
  }
  const text = decode(source);
  if (options.credit || isWikitext(text)) {
    const wikiPage = readWikitext(text, options);
    return {
      faults: [],
      save: (store, without) => importWikiPage(store, wikiPage, options, without),
    };
  }
  if (options.as) return { faults: [], save: (store) => importSheet(store, text, options) };
  if (!isPasted(text)) return fromTable(tableInText(text), options);
  return { faults: [], save: (store, without) => importText(store, text, options, without) };
}

function attempt(
  store: Store,
  { save }: Reading,
  skipped: ImportProblem[],
  options: ImportOptions,
): ImportReport {
  const lines = new Set(skipped.map(({ line }) => line));
  const work = (): ImportReport => {
    const report = withTournamentsAndPlayers(store, () => {
      matchNames(store, options.players);
      return save(store, lines);
    });
    const causes = skipped.map(({ line, message }) => ({ line, message: `Skipped. ${message}` }));
    const problems = [...report.problems, ...causes].sort(byLine);
    return { ...report, ...(options.skip_bad_rows && { skipped: lines.size }), problems };
  };
  if (options.dry_run) return rehearse(store, work);
  const saveWithEvidence = (): ImportReport => {
    const report = work();
    keepEvidence(store, () => toArchive(readSnapshot(store)));
    return report;
  };
  const isUndoable = options.undoable ?? options.name !== undefined;
  return store.transaction(() =>
    isUndoable ? rememberImport(store, options.name, saveWithEvidence) : saveWithEvidence(),
  );
}

/**
 * Imports all of a file or none of it. To skip bad rows it rolls back and starts again without
 * them, so they leave nothing behind. It blocks, and neither that nor a dry run may join a transaction.
 */
export function importFile(
  store: Store,
  source: Source,
  options: ImportOptions = {},
): ImportReport {
  const reading = read(source, options);
  let skipped = reading.faults;
  for (let attempts = 1; ; attempts++) {
    try {
      return attempt(store, reading, skipped, options);
    } catch (error) {
      if (!options.skip_bad_rows || !(error instanceof RowsRefused) || attempts === MAX_ATTEMPTS)
        throw error;
      skipped = [...skipped, ...error.faults];
    }
  }
}
