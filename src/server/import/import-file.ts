import type { ImportReport } from '../../api/import-report.ts';
import type { Store } from '../store/store.ts';
import { applyMatches } from './apply-matches.ts';
import { applyTournaments } from './apply-tournaments.ts';
import type { ImportOptions } from './options.ts';
import { readFile } from './read-file.ts';

/** Thrown to roll a finished dry run back. */
class DryRunEnd extends Error {
  readonly report: ImportReport;

  constructor(report: ImportReport) {
    super('The dry run is over');
    this.report = report;
  }
}

/** Imports all of a file or none of it. It blocks, and a dry run must not join a transaction. */
export function importFile(
  store: Store,
  bytes: Uint8Array,
  options: ImportOptions = {},
): ImportReport {
  const { kind, rows } = readFile(bytes, options);
  try {
    return store.transaction(() => {
      const report = kind === 'matches' ? applyMatches(store, rows) : applyTournaments(store, rows);
      if (options.dry_run) throw new DryRunEnd(report);
      return report;
    });
  } catch (error) {
    if (error instanceof DryRunEnd) return error.report;
    throw error;
  }
}
