import type { ImportReport } from '../../api/import-report.ts';
import { toArchive } from '../../api/to-model.ts';
import { readSnapshot } from '../read/snapshot.ts';
import type { Store } from '../store/store.ts';
import { keepEvidence } from '../write-ups/evidence.ts';
import { applyMatches } from './apply-matches.ts';
import { applyTournaments } from './apply-tournaments.ts';
import type { ImportOptions } from './options.ts';
import { importText, pastedText } from './paste/import-text.ts';
import { readFile } from './read-file.ts';
import { rehearse } from './rehearse.ts';

function workFor(store: Store, bytes: Uint8Array, options: ImportOptions): () => ImportReport {
  const text = pastedText(bytes);
  if (text) return () => importText(store, text, options);
  const { kind, rows } = readFile(bytes, options);
  return () => (kind === 'matches' ? applyMatches(store, rows) : applyTournaments(store, rows));
}

/** Imports all of a file or none of it. It blocks, and a dry run must not join a transaction. */
export function importFile(
  store: Store,
  bytes: Uint8Array,
  options: ImportOptions = {},
): ImportReport {
  const work = workFor(store, bytes, options);
  if (options.dry_run) return rehearse(store, work);
  return store.transaction(() => {
    const report = work();
    keepEvidence(store, () => toArchive(readSnapshot(store)));
    return report;
  });
}
