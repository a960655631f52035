import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openReleases } from '../../src/publish/releases.ts';
import { folderWith, readFiles } from '../support/files.ts';
import { buildOf } from '../support/releases.ts';

const open = (root: string) => openReleases(root, () => new Date(0));

test('the newest release is found again, and only the last five are kept', async () => {
  const root = folderWith();
  const releases = await open(root);
  for (let revision = 1; revision <= 11; revision++) await releases.add(buildOf(revision), 'code');
  await releases.prune();

  const newest = await (await open(root)).newest();
  expect(readFiles(newest!.folder)).toEqual({ 'index.html': 'Revision 11' });
  expect(readdirSync(root)).toEqual(['10', '11', '7', '8', '9']);
});

test('a build that fails half way leaves nothing behind', async () => {
  const root = folderWith();
  const releases = await open(root);
  const failing = async (workspace: string) => {
    await buildOf(1)(workspace);
    throw new Error('Half way');
  };
  await expect(releases.add(failing, 'code')).rejects.toThrow('Half way');
  expect(readFiles(root)).toEqual({});
});

test('a damaged release counts as none, and the next takes a new number', async () => {
  const releases = await open(
    folderWith({ '1/manifest.json': '{"revis', '1/site/index.html': '' }),
  );
  expect(await releases.newest()).toBeUndefined();
  expect((await releases.add(buildOf(1), 'code')).folder).toMatch(/2.site$/);
});
