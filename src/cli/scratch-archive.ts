import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toArchive } from '../api/to-model.ts';
import { openStore } from '../server/db/open-store.ts';
import type { Store } from '../server/db/store.ts';
import { importFile } from '../server/intake/import-file.ts';
import { ALL_AS_STATED } from '../server/intake/plan/questions.ts';
import { unpack } from '../server/intake/table/workbook.ts';
import { readSnapshot } from '../server/snapshot/snapshot.ts';
import type { Archive } from '../squash/archive.ts';
import { counted } from '../squash/text/wording.ts';
import type { InputFile } from './read-input.ts';

async function add(store: Store, { name, bytes }: InputFile): Promise<void> {
  try {
    // Nothing is kept, so the files are taken at their word.
    const { length } = importFile(store, await unpack(bytes), { choices: ALL_AS_STATED }).problems;
    if (length === 0) return;
    console.error(`${name}: ${counted(length, 'problem')}, which "import --dry-run" lists.`);
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}

/** The archive that importing the files would make, by way of a store that is then thrown away. */
export async function scratchArchive(files: readonly InputFile[]): Promise<Archive> {
  const dataDir = mkdtempSync(join(tmpdir(), 'squash-previews-'));
  let store: Store | undefined;
  try {
    store = openStore({ dataDir });
    for (const file of files) await add(store, file);
    // Every result counts, so that the figures do not depend on today's date.
    const snapshot = { ...readSnapshot(store), venue_days: {} };
    return toArchive(snapshot);
  } finally {
    store?.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
