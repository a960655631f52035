import { rmSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Store } from '../db/store.ts';
import { inWorker } from '../in-worker.ts';
import { log } from '../log.ts';
import { readState, writeState } from '../../storage/state-file.ts';
import { countDisuse, disuseSchema, longUnused } from './disuse.ts';
import { STORED_NAME } from './picture-folder.ts';

const RECORD = 'unused-pictures.json';

/** Looks at the archive's pictures and those beside its backups. No backup may be under way. */
export async function removeUnusedPictures(store: Store): Promise<void> {
  const { dataDir } = store;
  const findUnused = async (): Promise<string[]> =>
    (await inWorker<string[]>(import.meta, 'unused-worker', { dataDir }, store)).filter((file) =>
      STORED_NAME.test(basename(file)),
    );
  // With its time, so that a file which is uploaded again or restored gets a new month.
  const keyOf = (file: string): string =>
    `${relative(dataDir, file)} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`;

  const record = join(dataDir, RECORD);
  const unused = (await findUnused()).map(keyOf);
  const before = readState(record, disuseSchema);
  const disuse = countDisuse(before, unused, store.clock());
  if (before || unused.length > 0) writeState(record, disuse);
  const due = new Set(longUnused(disuse));
  if (due.size === 0) return;

  // A save may have used one since the first look. None can come between the second and the removal.
  await store.exclusive(async () => {
    for (const file of await findUnused()) {
      if (due.has(keyOf(file))) rmSync(file);
      await setImmediate();
    }
  });
  log.info('Removed the files of pictures that nothing had used for a month', { files: due.size });
}
