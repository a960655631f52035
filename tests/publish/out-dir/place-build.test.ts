import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { placeBuild, refuseDeployTarget } from '../../../src/publish/out-dir/place-build.ts';
import { folderWith, readFiles, writeFiles } from '../../support/files.ts';

const page = (words: string) => `<link href="/_astro/a.css">${words}`;
const FIRST = {
  'index.html': page('One'),
  'release.json': '1',
  'players/ann/index.html': page('Ann'),
  'cards/1.png': 'Card',
};
const SECOND = { 'index.html': page('Two'), 'release.json': '2', 'robots.txt': 'Ours' };
const MINE = {
  CNAME: 'example.org',
  'players/ann/notes.txt': 'Mine',
  'players/me/index.html': 'Mine',
};

async function build(files: Record<string, string>, out: string) {
  await placeBuild(folderWith(files), out);
  const { '.squash-previews-build.json': _list, ...rest } = readFiles(out);
  return rest;
}

test('a build replaces its own files and keeps all others', async () => {
  const out = folderWith(MINE);
  await build(FIRST, out);
  const edited = { 'cards/1.png': 'Edited' };
  writeFiles(out, edited);
  expect(await build(SECOND, out)).toEqual({ ...SECOND, ...MINE, ...edited });
});

test('so it does after a build that left no list', async () => {
  const out = folderWith({ ...FIRST, ...MINE });
  await sleep(1_100);
  const later = { 'cards/logo.png': 'Mine', _redirects: 'Mine' };
  writeFiles(out, later);
  expect(await build(SECOND, out)).toEqual({ ...SECOND, ...MINE, ...later });
});

test.each(['robots.txt', 'index.html', 'robots.txt/inside'])(
  'the owner’s %s in its way stops a build, which changes nothing',
  async (name) => {
    const out = folderWith();
    await build(FIRST, out);
    const before = readFiles(writeFiles(out, { [name]: 'Mine' }));
    await expect(build(SECOND, out)).rejects.toThrow(name.split('/')[0]);
    expect(readFiles(out)).toEqual(before);
  },
);

test('a deployed site is not built over', () => {
  expect(() => refuseDeployTarget(folderWith({ 'deploy-manifest.json': '[]' }))).toThrow('OUT_DIR');
});
