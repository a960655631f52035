import { ApiError, type ErrorBody } from '../../api/errors.ts';
import type { ImportOptions, ImportReport } from '../../api/records/import.ts';
import { openStore } from '../db/open-store.ts';
import { importFile } from './import-file.ts';
import { unpack } from './table/workbook.ts';

export interface ImportJob {
  dataDir: string;
  now: Date;
  bytes: Uint8Array;
  options: ImportOptions;
}

/** An error loses its class and fields between threads, so a refusal travels as data. */
export type ImportAnswer = { report: ImportReport } | ErrorBody;

export default async function answer({
  dataDir,
  now,
  bytes,
  options,
}: ImportJob): Promise<ImportAnswer> {
  const store = openStore({ dataDir, clock: () => now });
  try {
    return { report: importFile(store, await unpack(bytes), options) };
  } catch (error) {
    if (error instanceof ApiError) return error.toBody();
    throw error;
  } finally {
    store.close();
  }
}
