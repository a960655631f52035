import { isDeepStrictEqual } from 'node:util';
import { ApiError } from '../../../api/errors.ts';
import type { ImportRecord } from '../../../api/records/import.ts';
import type { Store } from '../../db/store.ts';
import { advanceTouchedDraws } from '../../draws/advance.ts';
import { inWorker } from '../../in-worker.ts';
import { statementsImage } from './images.ts';
import { REMEMBERED_IMPORTS } from './imports-table.ts';
import { undoMatches } from './undo-matches.ts';
import { undoPlayers } from './undo-players.ts';
import { undoRankings } from './undo-rankings.ts';
import { undoTournaments } from './undo-tournaments.ts';
import { Undoing } from './undoing.ts';

/** An import only adds statements and hides facts. Those that nobody has touched since go. */
function undoStatements(undoing: Undoing): void {
  const { store, importId } = undoing;
  const corrected = new Set(store.corrections.newestFirst().map((each) => each.statement_id));
  for (const change of store.importChanges.of(importId, 'statements')) {
    const id = Number(change.key);
    const earlier = change.earlier === null ? null : undoing.statementsIn(change.earlier);
    const later = undoing.statementsIn(change.later);
    const present = statementsImage(store, id);

    const added = later.statements.filter(
      (each) => !earlier?.statements.some((old) => old.id === each.id) && !corrected.has(each.id),
    );
    const staying = present.statements.filter(
      (each) => !added.some((imported) => isDeepStrictEqual(imported, each)),
    );
    if (staying.length < present.statements.length) store.statements.replace(id, staying);
    for (const key of later.hidden) {
      if (!earlier?.hidden.includes(key)) store.hiddenFacts.set(id, key, false);
    }
  }
}

function importToUndo(store: Store, id: number): ImportRecord {
  const record = store.imports.newestFirst().find((each) => each.id === id);
  if (!record) {
    const message = `That import is not in the list. Only the last ${REMEMBERED_IMPORTS} can be undone.`;
    throw new ApiError('not_found', message);
  }
  if (record.undo) throw new ApiError('clash', 'This import has already been undone.');
  return record;
}

/** Takes back what an import did, but for what has been built on since. It blocks. */
export function undoImport(store: Store, id: number, siteUrl?: string): ImportRecord {
  return store.transaction(() => {
    const record = importToUndo(store, id);
    const undoing = new Undoing(store, id, siteUrl);
    // Each step frees records that the next may remove.
    undoStatements(undoing);
    undoMatches(undoing);
    undoTournaments(undoing);
    advanceTouchedDraws(store);
    undoRankings(undoing);
    undoPlayers(undoing);
    store.imports.markUndone(id, undoing.outcome);
    return { ...record, undo: undoing.outcome };
  });
}

export interface UndoJob {
  dataDir: string;
  now: Date;
  id: number;
  siteUrl: string | undefined;
}

/** Undoes on another thread and connection, so reads are answered meanwhile and writes queue. */
export function undoFromRequest(store: Store, id: number, siteUrl?: string): Promise<ImportRecord> {
  return store.exclusive(async () => {
    // Refused here, as an error loses its class between threads.
    importToUndo(store, id);
    const workerData: UndoJob = { dataDir: store.dataDir, now: store.clock(), id, siteUrl };
    return inWorker<ImportRecord>(import.meta, 'worker', workerData, store);
  });
}
