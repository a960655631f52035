import type { ImportRecord, ImportReport } from '../../api/records/import.ts';
import type { Store } from '../db/store.ts';
import { advanceTouchedDraws } from '../draws/advance.ts';

const MAX_NAME_LENGTH = 200;

/** Runs the work inside its transaction, and keeps what it takes to undo it. Its outcome gains the entry's id. */
export function remember<Outcome extends Pick<ImportRecord, 'added' | 'updated'>>(
  store: Store,
  kind: ImportRecord['kind'],
  name: string | undefined,
  work: () => Outcome,
): Outcome & { import_id?: number } {
  const label = name
    ?.replace(/\p{Cc}/gu, '')
    .trim()
    .slice(0, MAX_NAME_LENGTH)
    .toWellFormed();
  const import_id = store.history.begin(kind, label || null, store.now());
  const outcome = store.rows.recording(import_id, () => {
    const outcome = work();
    // The fixtures that follow from the work are undone with it.
    advanceTouchedDraws(store);
    return outcome;
  });
  return store.history.finish(import_id, outcome) ? { ...outcome, import_id } : outcome;
}

export function rememberImport(
  store: Store,
  name: string | undefined,
  work: () => ImportReport,
): ImportReport {
  return remember(store, 'import', name, work);
}
