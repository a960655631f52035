import { ApiError } from '../../api/errors.ts';
import type { ImportRecord } from '../../api/records/import.ts';
import type { Store } from '../db/store.ts';
import { inWorker } from '../in-worker.ts';
import { REMEMBERED_ENTRIES } from './tables.ts';
import { Tally } from './tally.ts';
import { Undoing } from './undoing.ts';

function entryToUndo(store: Store, id: number): ImportRecord {
  const entry = store.history.newestFirst().find((each) => each.id === id);
  if (!entry) {
    const message = `That is not in the history. Only the last ${REMEMBERED_ENTRIES} can be undone.`;
    throw new ApiError('not_found', message);
  }
  if (entry.undo) throw new ApiError('clash', `This ${entry.kind} has already been undone.`);
  return entry;
}

/** Takes back what an import, merge or split did, but for what has been built on since. It blocks. */
export function undoImport(store: Store, id: number, siteUrl?: string): ImportRecord {
  return store.transaction(() => {
    const entry = entryToUndo(store, id);
    const tally = new Tally(store);
    const undone = store.history.newestFirst().filter((each) => each.id < id && each.undo);
    // Marked first, as what is left of those undone before may have been waiting for it.
    store.history.markUndone(id, tally.outcome());
    for (let left = Infinity; store.history.leftToUndo() < left;) {
      left = store.history.leftToUndo();
      for (const each of [entry, ...undone]) {
        const changes = store.history.take(each.id);
        if (changes.length > 0) new Undoing(store, each, tally, siteUrl).run(changes);
      }
    }
    store.history.forgetHopeless();
    const undo = tally.outcome();
    store.history.markUndone(id, undo);
    return { ...entry, undo };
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
    entryToUndo(store, id);
    const workerData: UndoJob = { dataDir: store.dataDir, now: store.clock(), id, siteUrl };
    return inWorker<ImportRecord>(import.meta, 'worker', workerData, store);
  });
}
