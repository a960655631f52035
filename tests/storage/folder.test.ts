import { readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderStorage } from '../../src/storage/folder.ts';
import { folderWith, readFiles } from '../support/files.ts';

test('files sent at once keep their own contents, and are private', async () => {
  const files = Object.fromEntries([...'abcdefgh'].map((name) => [name, name.repeat(200_000)]));
  const [from, to] = [folderWith(files), folderWith()];
  await Promise.all(
    Object.keys(files).map((name) => folderStorage(to).putFile(name, join(from, name))),
  );
  expect(readFiles(to)).toEqual(files);
  expect(statSync(join(to, 'a')).mode & 0o077).toBe(0);
});

test('an unfinished file is never listed, and is cleared only once abandoned', async () => {
  const [old, busy] = ['.squash-previews-old.part', '.squash-previews-busy.part'];
  const folder = folderWith({ [old]: '', [busy]: '', 'p/q/r': 'Deep' });
  utimesSync(join(folder, old), 0, 0);
  const storage = folderStorage(folder);
  await storage.putFile('copy', join(folder, 'p/q/r'));
  expect([await storage.list(), await storage.list('p/q')]).toEqual([['copy', 'p/q/r'], ['p/q/r']]);
  await storage.remove('p/q/r');
  expect(readdirSync(folder)).toEqual([busy, 'copy']);
});
