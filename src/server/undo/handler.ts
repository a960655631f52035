import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ImportRecord } from '../../api/import-history.ts';
import type { Store } from '../store/store.ts';
import { importToUndo } from './undo-import.ts';
import type { UndoJob } from './worker.ts';

// Compiling renames imports but not this address, so it follows this file's own extension.
const WORKER_URL = new URL(`worker${extname(import.meta.filename)}`, import.meta.url);

/** Undoes on another thread and connection, so reads are answered meanwhile and writes queue. */
export function undoFromRequest(store: Store, id: number): Promise<ImportRecord> {
  return store.exclusive(async () => {
    // Refused here, as an error loses its class between threads.
    importToUndo(store, id);
    const workerData: UndoJob = { dataDir: store.dataDir, now: store.clock(), id };
    const [record] = await once(new Worker(WORKER_URL, { workerData }), 'message');
    return record as ImportRecord;
  });
}
