import { existsSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { openStore } from '../server/db/open-store.ts';
import type { Settings } from '../server/host/settings.ts';
import { exportBytes } from '../server/intake/export/export-bytes.ts';
import { writeWhole } from '../storage/write-whole.ts';
import { typedPath } from './read-input.ts';

const WRITE_FAULTS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'you may not write there',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** An earlier file of that name stays whole until the new one is. */
async function writeExport(file: string, bytes: Uint8Array): Promise<void> {
  try {
    await writeWhole(file, bytes, { flush: true });
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(`${file} was not written: ${WRITE_FAULTS[code] ?? message}.`, { cause });
  }
}

/** It only reads the archive, so a server may be running. */
export async function exportTo({ dataDir }: Settings, name: string): Promise<void> {
  const file = typedPath(name);
  const database = join(dataDir, 'archive.db');
  if (!existsSync(database)) {
    throw new Error(`${dataDir} holds no archive. Set DATA_DIR to the site's data folder.`);
  }
  if (resolve(file).startsWith(resolve(database))) {
    throw new Error(`${file} would replace the archive's own file. Choose another name.`);
  }
  const extension = extname(file).toLowerCase();
  if (extension.startsWith('.xls')) {
    throw new Error(
      `Export writes CSV, which Excel opens, or JSON. End the name with .csv or .json.`,
    );
  }
  const kind = extension === '.json' ? 'json' : 'csv';
  const store = openStore({ dataDir });
  try {
    await writeExport(file, exportBytes(store, kind));
  } finally {
    store.close();
  }
  console.log(`Wrote ${kind === 'csv' ? 'every match' : 'the whole archive'} to ${file}.`);
}
