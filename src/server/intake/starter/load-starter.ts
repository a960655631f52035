import { readFile } from 'node:fs/promises';
import type { ImportReport } from '../../../api/records/import.ts';
import type { Store } from '../../db/store.ts';
import { importFile } from '../import-file.ts';
import { ALL_AS_STATED } from '../plan/questions.ts';
import { rememberImport } from '../../history/remember.ts';

/** Tournaments first: they give the ids, formats and rules by which the matches are read. */
const FILES = ['tournaments.csv', 'matches.csv'];

/** Adds the starter archive, all or nothing. For the first-run screen to drop, it is an import that can be undone. */
export async function loadStarter(store: Store, { asksFirstRun = false } = {}): Promise<void> {
  const files = await Promise.all(
    FILES.map((name) => readFile(new URL(`archive/${name}`, import.meta.url))),
  );
  const importAll = (): ImportReport =>
    files.map((bytes) => importFile(store, bytes, { choices: ALL_AS_STATED })).at(-1)!;
  await store.write(() => {
    store.changes.markStarter();
    if (!asksFirstRun) return void importAll();
    const { import_id = null } = rememberImport(store, 'The starter archive', importAll);
    store.firstRun.begin(import_id);
  });
}
