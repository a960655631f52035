import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { placeholderArchive } from '../../../../scripts/bench/placeholder-archive.ts';
import { fillDataFolder } from '../../../../scripts/bench/site/data-folder.ts';

const archiveOf = (matches: number) => [
  { name: 'a.csv', bytes: Buffer.from(placeholderArchive(matches)) },
];

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'squash-bench-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("a folder with somebody's data is refused and left alone", async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'archive.db'), '');
  await expect(fillDataFolder(folder, archiveOf(5))).rejects.toThrow('Give a new or empty folder');
  expect(readdirSync(folder)).toEqual(['archive.db']);
});

test('a kept folder is taken again only for the same matches', async () => {
  const folder = newFolder();
  await fillDataFolder(folder, archiveOf(5));
  await expect(fillDataFolder(folder, archiveOf(5))).resolves.toBeUndefined();
  await expect(fillDataFolder(folder, archiveOf(6))).rejects.toThrow('from these matches');
});
