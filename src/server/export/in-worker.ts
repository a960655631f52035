import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ExportKind } from './export-bytes.ts';

const WORKER_URL = new URL(`worker${extname(import.meta.filename)}`, import.meta.url);

/** Reads on another thread and connection, so neither visitors nor writes wait for it. */
export function exportInWorker(
  dataDir: string,
  kind: ExportKind,
): Promise<Uint8Array<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    new Worker(WORKER_URL, { workerData: { dataDir, kind } })
      .once('message', resolve)
      .once('error', reject)
      .once('exit', (code) => reject(new Error(`The export stopped with exit code ${code}.`)));
  });
}
