import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { LEDGER_FILE } from '../../src/publish/store/ledger.ts';
import { RELEASES_KEPT } from '../../src/publish/store/retention.ts';
import type { Releases } from '../../src/publish/store/releases.ts';
import { readFiles, writeFiles } from '../support/files.ts';
import { folderWithReleases, releasesIn } from '../support/releases.ts';

async function plainFolder(releases: Releases) {
  await releases.mirrored();
  return Object.fromEntries(
    Object.entries(readFiles(releases.siteFolder)).filter(([name]) => !/\.(br|gz)$/.test(name)),
  );
}

test('the plain folder follows each change, with compressed copies and no empty folder', async () => {
  const { releases, publish } = releasesIn();
  publish({ '/index.html': 'One', '/old/index.html': 'Old' }, 1);
  publish({ '/index.html': 'Two', '/old/index.html': null }, 2);
  expect(await plainFolder(releases)).toEqual({ 'index.html': 'Two' });
  expect(readdirSync(releases.siteFolder)).toEqual(['index.html', 'index.html.gz']);
});

test("an earlier version's Brotli copies go when its folder is first opened", async () => {
  const { releases, publish } = releasesIn();
  publish({ '/index.html': 'One' }, 1);
  await releases.mirrored();
  writeFileSync(join(releases.siteFolder, 'index.html.br'), '');
  const folder = dirname(releases.siteFolder);
  using ledger = new DatabaseSync(join(folder, LEDGER_FILE));
  ledger.exec('UPDATE state SET mirrored = 1');
  await releasesIn(dirname(folder)).releases.mirrored();
  expect(readdirSync(releases.siteFolder)).toEqual(['index.html', 'index.html.gz']);
});

test('the steps of one publish make one release, which is not current until the last', () => {
  const { releases, publish } = releasesIn();
  publish({ '/a.html': 'A' }, null);
  expect([releases.currentRevision(), releases.list(), releases.files.hashes.size]).toEqual([
    null,
    [],
    1,
  ]);
  publish({ '/b.html': 'B' }, 7);
  expect(releases.list()).toMatchObject([{ id: 1, revision: 7, live: true }]);
});

test('a release of other code or settings is served, but is not current', async () => {
  const { releases } = releasesIn(await folderWithReleases(1), 'tomorrow');
  expect([releases.files.hashes.size, releases.currentRevision()]).toEqual([1, null]);
});

test('after a rollback, the next release starts from the held one', async () => {
  const { releases, publish } = releasesIn();
  publish({ '/index.html': 'Good' }, 1);
  publish({ '/index.html': 'Bad', '/bad.html': 'Bad' }, 2);
  releases.rollBack();
  releases.endHold();
  publish({ '/new.html': 'New' }, 3);
  const third = await plainFolder(releases);
  expect(third).toEqual({ 'index.html': 'Good', 'new.html': 'New' });
  releases.rollBack(2);
  expect(await plainFolder(releases)).toEqual({ 'index.html': 'Bad', 'bad.html': 'Bad' });
  releases.rollBack(3);
  expect(await plainFolder(releases)).toEqual(third);
});

test('pruning keeps what the last releases need, and no more', async () => {
  const { releases, publish, stage } = releasesIn();
  publish({ '/kept.png': 'Kept', '/removed.png': 'Removed' }, 0);
  stage({ '/stray.png': 'From a build that was killed' });
  const last = RELEASES_KEPT + 5;
  for (let revision = 1; revision <= last; revision++) {
    publish({ '/changing.png': `Revision ${revision}`, '/removed.png': null }, revision);
    await releases.mirrored();
    await releases.prune({ withStrays: revision === last });
  }
  expect(Object.keys(readFiles(releases.objects))).toHaveLength(RELEASES_KEPT + 1);
  releases.rollBack(releases.list().at(-1)!.id);
  expect(await plainFolder(releases)).toEqual({ 'kept.png': 'Kept', 'changing.png': 'Revision 6' });
});

test('a plain folder that was removed is made again', async () => {
  const dataDir = await folderWithReleases(2);
  rmSync(join(dataDir, 'releases', 'site'), { recursive: true });
  expect(await plainFolder(releasesIn(dataDir).releases)).toEqual({ 'index.html': 'Revision 2' });
});

test('a damaged ledger is started afresh, and its files are cleared away', async () => {
  const dataDir = await folderWithReleases(2);
  writeFileSync(join(dataDir, 'releases', 'releases.db'), 'Not a database, whatever it was once.');
  writeFiles(join(dataDir, 'releases', 'site'), { 'stray.html': 'Stray' });
  const { releases, publish } = releasesIn(dataDir);
  expect(releases.currentRevision()).toBeNull();
  publish({ '/index.html': 'Afresh' }, 2);
  expect(await plainFolder(releases)).toEqual({ 'index.html': 'Afresh' });
});

test('only a visible change makes a release, and each keeps its notes', async () => {
  const { releases, publish, stage } = releasesIn();
  publish({ '/index.html': 'One', '/release.json': '1' }, 1);
  releases.commit(stage({ '/index.html': 'Two', '/release.json': '2' }), 2, ['Published it']);
  for (let revision = 3; revision <= 30; revision++) {
    publish({ '/release.json': `${revision}` }, revision);
    await releases.mirrored();
    await releases.prune({ withStrays: false });
  }
  expect(releases.list()).toMatchObject([
    { id: 2, revision: 30, live: true, changes: ['Published it'] },
    { id: 1, revision: 1, changes: ['Built the site'] },
  ]);
  expect(await plainFolder(releases)).toEqual({ 'index.html': 'Two', 'release.json': '30' });
  const objects = Object.keys(readFiles(releases.objects));
  expect(objects.filter((name) => !/\.(br|gz)$/.test(name))).toHaveLength(4);
});

test('releases from before notes were kept still open', async () => {
  const dataDir = await folderWithReleases(2);
  const ledger = new DatabaseSync(join(dataDir, 'releases', 'releases.db'));
  ledger.exec('DROP TABLE notes');
  ledger.close();
  const { releases } = releasesIn(dataDir);
  expect(releases.list().map(({ changes }) => changes)).toEqual([[], []]);
  releases.rollBack();
  expect(await plainFolder(releases)).toEqual({ 'index.html': 'Revision 1' });
});
