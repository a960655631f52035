import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { ApiError } from '../../api/errors.ts';
import type { ImportReport } from '../../api/import-report.ts';
import { LIMITS } from '../../api/limits.ts';
import type { Store } from '../store/store.ts';
import { readOptions } from './options.ts';
import { tooManyBytes } from './refusal.ts';
import type { ImportAnswer, ImportJob } from './worker.ts';

// Compiling renames imports but not this address, so it follows this file's own extension.
const WORKER_URL = new URL(`worker${extname(import.meta.filename)}`, import.meta.url);

function runWorker(job: ImportJob): Promise<ImportAnswer> {
  return new Promise((resolve, reject) => {
    new Worker(WORKER_URL, { workerData: job })
      .once('message', resolve)
      .once('error', reject)
      .once('exit', (code) => reject(new Error(`The import stopped with exit code ${code}.`)));
  });
}

/** Imports on another thread and connection, so reads are answered meanwhile and writes queue. */
export async function importFromRequest(
  store: Store,
  bytes: Uint8Array,
  query: Record<string, string>,
): Promise<ImportReport> {
  if (bytes.byteLength > LIMITS.importBytes) throw tooManyBytes();
  const options = readOptions(query);
  const answer = await store.exclusive(() =>
    runWorker({ dataDir: store.dataDir, now: store.clock(), bytes, options }),
  );
  if ('report' in answer) return answer.report;
  const { code, message, field } = answer.error;
  throw new ApiError(code, message, { field, problems: answer.problems });
}
