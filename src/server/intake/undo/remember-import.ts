import type { ImportReport } from '../../../api/records/import.ts';
import type { Store } from '../../db/store.ts';
import { advanceTouchedDraws } from '../../draws/advance.ts';
import { imagesOf, SMALL_KINDS } from './images.ts';

const MAX_NAME_LENGTH = 200;

/** Runs an import inside its transaction, and keeps what it takes to undo it. */
export function rememberImport(
  store: Store,
  name: string | undefined,
  work: () => ImportReport,
): ImportReport {
  const { imports, importChanges } = store;
  const label = name
    ?.replace(/\p{Cc}/gu, '')
    .trim()
    .slice(0, MAX_NAME_LENGTH)
    .toWellFormed();
  const import_id = imports.begin(label || null, store.now());
  const before = SMALL_KINDS.map((kind) => ({ kind, images: imagesOf(store, kind) }));
  const report = importChanges.watchMatches(import_id, imports.lastMatchBefore(import_id), () => {
    const outcome = importChanges.watchRankings(import_id, work);
    // The fixtures that follow from an import are undone with it.
    advanceTouchedDraws(store);
    return outcome;
  });

  for (const { kind, images } of before) {
    for (const [key, later] of imagesOf(store, kind)) {
      const earlier = images.get(key) ?? null;
      if (earlier !== later) importChanges.put({ import_id, kind, key, earlier, later });
    }
  }
  if (!importChanges.existFor(import_id)) {
    imports.forget(import_id);
    return report;
  }
  imports.finish(import_id, report);
  return { ...report, import_id };
}
