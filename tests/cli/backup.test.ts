import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../src/cli/backup.ts';
import { restore } from '../../src/cli/restore.ts';
import { readSettings } from '../../src/server/host/settings.ts';
import { backedUpApp, checksumsIn } from '../support/backups.ts';
import { runCommand } from '../support/command.ts';
import { folderWith } from '../support/files.ts';
import { startSite, type Site } from '../support/site.ts';
import { SITE_URL, testApp } from '../support/test-app.ts';

test('a folder with no archive is an error, and none is made', () => {
  const DATA_DIR = join(folderWith(), 'mistyped');
  expect(() => backUp(readSettings({ DATA_DIR }), `${DATA_DIR}.tar`)).toThrow('has no archive');
  expect([existsSync(DATA_DIR), existsSync(`${DATA_DIR}.tar`)]).toEqual([false, false]);
});

test('a wrong path is named, and a backup never replaces the database', async () => {
  const { dataDir } = testApp();
  const settings = readSettings({ DATA_DIR: dataDir });
  expect(() => backUp(settings, join(dataDir, 'archive.db'))).toThrow('own files');
  expect(() => backUp(settings, dataDir)).toThrow('is not a file');
  await expect(restore(settings, join(dataDir, 'none.tar'))).rejects.toThrow('There is no file');
  await expect(restore(settings, dataDir)).rejects.toThrow('is a folder');
});

test('a backup of a running server restores to the same site, byte for byte', async () => {
  async function serving(DATA_DIR: string) {
    const site = await startSite({ DATA_DIR, SITE_URL });
    onTestFinished(async () => void (await site.stop()));
    return site;
  }
  const filesOf = ({ dataDir }: Site) => checksumsIn(join(dataDir, 'releases/site'));

  const { store, dataDir } = await backedUpApp();
  store.close();
  const first = await serving(dataDir);
  const file = join(folderWith(), 'my backup.tar.gz');
  expect(await runCommand(['backup', file], { DATA_DIR: dataDir })).toMatchObject({ code: 0 });
  expect(await runCommand(['restore', file], { DATA_DIR: dataDir })).toEqual({
    code: 1,
    output: expect.stringContaining(`in use by the server at ${first.url}`),
  });

  const DATA_DIR = join(folderWith(), 'not yet made');
  expect(await runCommand(['restore', file], { DATA_DIR })).toMatchObject({ code: 0 });
  const [before, after] = [filesOf(first), filesOf(await serving(DATA_DIR))];
  expect(Object.keys(before).some((name) => name.endsWith('.webp'))).toBe(true);
  expect(after).toEqual(before);
}, 240_000);
