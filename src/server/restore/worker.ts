import { parentPort, workerData } from 'node:worker_threads';
import { checkBackup, unpackedIn } from '../backup/restore-backup.ts';
import { openStore } from '../db/open-store.ts';
import type { CheckJob, CheckOutcome } from './restorer.ts';

const { dataDir, file, shownAs } = workerData as CheckJob;
const { made_at } = await checkBackup(dataDir, file, shownAs);
// Opening migrates it, so a backup that this release cannot open is found before anything changes.
const store = openStore({ dataDir: unpackedIn(dataDir) });
const outcome: CheckOutcome = { made_at, isHeld: store.recordState.isHeld() };
store.close();
parentPort?.postMessage(outcome);
