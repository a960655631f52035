import { parentPort, workerData } from 'node:worker_threads';
import { openStore } from '../../db/open-store.ts';
import { undoImport, type UndoJob } from './undo-import.ts';

const { dataDir, now, id, siteUrl } = workerData as UndoJob;
const store = openStore({ dataDir, clock: () => now });
try {
  parentPort?.postMessage(undoImport(store, id, siteUrl));
} finally {
  store.close();
}
