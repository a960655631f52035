import { ApiError, type ErrorBody } from '../../api/errors.ts';
import type { ImportOptions, ImportReport } from '../../api/records/import.ts';
import { openStore } from '../db/open-store.ts';
import type { MovingBlog } from './blog/apply-blog.ts';
import { importFile } from './import-file.ts';
import { unpack } from './table/workbook.ts';

export interface ImportJob {
  dataDir: string;
  now: Date;
  file: Uint8Array | MovingBlog;
  options: ImportOptions;
}

/** An error loses its class and fields between threads, so a refusal travels as data. */
export type ImportAnswer = { report: ImportReport } | ErrorBody;

export default async function answer({
  dataDir,
  now,
  file,
  options,
}: ImportJob): Promise<ImportAnswer> {
  const store = openStore({ dataDir, clock: () => now });
  try {
    const content = 'blog' in file ? file : await unpack(file);
    return { report: importFile(store, content, options) };
  } catch (error) {
    if (error instanceof ApiError) return error.toBody();
    throw error;
  } finally {
    store.close();
  }
}
