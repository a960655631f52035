import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../src/server/db/open-store.ts';
import { folderWith } from '../../support/files.ts';

test('only its owner can read the database, new or old, in a folder that others can enter', () => {
  const mask = process.umask(0o022);
  onTestFinished(() => void process.umask(mask));
  const dataDir = join(folderWith(), 'data');
  const files = ['', '-wal', '-shm'].map((ending) => join(dataDir, `archive.db${ending}`));
  const modesOnceOpened = () => {
    const store = openStore({ dataDir });
    onTestFinished(() => store.close());
    return [dataDir, ...files].map((path) => statSync(path).mode & 0o777);
  };
  expect(modesOnceOpened()).toEqual([0o755, 0o600, 0o600, 0o600]);
  for (const file of files) chmodSync(file, 0o644);
  expect(modesOnceOpened()).toEqual([0o755, 0o600, 0o600, 0o600]);
});
