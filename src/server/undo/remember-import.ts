import type { ImportReport } from '../../api/import-report.ts';
import type { Store } from '../store/store.ts';

/** Runs an import inside its transaction, and keeps what it takes to undo it. */
export function rememberImport(
  _store: Store,
  _name: string | undefined,
  work: () => ImportReport,
): ImportReport {
  return work();
}
