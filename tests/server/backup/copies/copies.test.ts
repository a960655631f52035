import { readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openBackupPlace } from '../../../../src/server/backup/copies/copies.ts';
import { Inspector } from '../../../../src/server/backup/copies/inspect-copy.ts';
import { runRound } from '../../../../src/server/backup/copies/round.ts';
import { manifestOf } from '../../../../src/server/backup/manifest.ts';
import { checksumsIn } from '../../../support/backups.ts';
import { backUpBeforeIds, copying, folderBeforeIds } from '../../../support/copies.ts';
import { on, SOON, tarsIn } from '../../../support/copies.ts';
import { folderWith, writeFiles } from '../../../support/files.ts';
import { seededApp, testApp } from '../../../support/test-app.ts';

const SLOW = { timeout: 60_000 };

test('each kind is copied in private and pruned apart, with each picture once', SLOW, async () => {
  const place = folderWith({ 'notes.txt': 'Not ours' });
  const { copyOn, givePicture, dataDir } = copying(await seededApp(), place);
  await givePicture('red');
  await copyOn('2030-05-01', 'manual');
  for (const day of ['02', '03', '04']) await copyOn(`2030-05-${day}`);

  const kept = [on('2030-05-01', 'manual'), on('2030-05-03'), on('2030-05-04')];
  await expect.poll(() => tarsIn(place), SOON).toEqual(kept);
  expect(readdirSync(place)).toContain('notes.txt');
  expect(statSync(join(place, kept[0]!)).mode & 0o077).toBe(0);
  expect(checksumsIn(join(place, 'pictures'))).toEqual(checksumsIn(join(dataDir, 'pictures')));
});

test.each(['2031', '2001'])('a backup dated %s takes its turn like any', SLOW, async (year) => {
  const place = folderWith();
  const { copyOn, copies, upkeep, dataDir } = copying(testApp(), place);
  const expectKept = async (...days: string[]) => {
    const names = days.map((day) => on(day));
    const listed = async () => (await copies.list()).map(({ name }) => name);
    await expect.poll(listed, SOON).toEqual(names);
    expect(tarsIn(join(dataDir, 'backups'))).toEqual(names.sort());
    expect((await upkeep()).backup.last_good_at).toContain(days[0]);
  };
  await copyOn('2030-05-01', 'scheduled');
  await copyOn(`${year}-01-01`);
  await copyOn('2030-05-03');
  await expectKept('2030-05-03', `${year}-01-01`);
  await copyOn('2030-05-04');
  await expectKept('2030-05-04', '2030-05-03');
});

test('another archive’s place is left alone, and its copies outlast a takeover', SLOW, async () => {
  const place = folderWith();
  const first = copying(await seededApp(), place);
  await first.givePicture('red');
  await first.copyOn('2030-05-01');
  await first.copies.stop();
  const before = checksumsIn(place);

  const second = copying(testApp(), place);
  await second.backUpOn('2030-05-01');
  await expect.poll(second.upkeep, SOON).toMatchObject({
    backup: { last_good_at: expect.any(String), error: null },
    copy: { last_good_at: null, other_archive: { site_name: 'Squash Previews' } },
  });
  expect(checksumsIn(place)).toEqual(before);
  expect(await second.copies.list()).toMatchObject([{ archive_id: first.store.archiveId }]);

  await second.copies.takeOver();
  for (const day of ['02', '03']) await second.copyOn(`2030-05-${day}`);
  await expect
    .poll(() => tarsIn(place), SOON)
    .toEqual(['01', '02', '03'].map((d) => on(`2030-05-${d}`)));
  const { 'squash-previews-owner.json': _, ...theirs } = before;
  expect(checksumsIn(place)).toMatchObject(theirs);

  const back = copying(testApp({ dataDir: first.dataDir }), place);
  back.copies.request();
  await expect.poll(() => back.copies.status().other_archive, SOON).not.toBeNull();
});

test('of two sites that start on one folder at once, only one writes there', SLOW, async () => {
  const place = folderWith();
  const sites = [copying(testApp(), place), copying(testApp(), place)];
  await Promise.all(sites.map((site) => site.backUpOn('2030-05-01')));
  const having = (field: 'last_good_at' | 'other_archive') =>
    sites.filter(({ copies }) => copies.status()[field]);
  await expect
    .poll(() => [having('last_good_at').length, having('other_archive').length], SOON)
    .toEqual([1, 1]);
  const archives = tarsIn(place).map((name) => manifestOf(join(place, name))?.archive_id);
  expect(archives).toEqual([having('last_good_at')[0]!.store.archiveId]);
});

test(
  'a place from before ids goes to the folder with the same files, which prunes no others',
  SLOW,
  async () => {
    const place = folderWith();
    const [ours, theirs] = [folderBeforeIds('Ours'), folderBeforeIds('Theirs')];
    // One of ours was taken under a fast clock.
    for (const day of ['2030-04-29', '2031-01-01']) {
      backUpBeforeIds(ours, day, [join(ours, 'backups'), place]);
    }
    backUpBeforeIds(theirs, '2030-04-01', [place]);
    backUpBeforeIds(theirs, '2030-04-29', [join(theirs, 'backups')]);
    const before = checksumsIn(place);

    const stranger = copying(testApp({ dataDir: theirs }), place);
    stranger.copies.request();
    await expect
      .poll(() => stranger.copies.status().other_archive, SOON)
      .toEqual({ site_name: null });
    await stranger.shutDown();
    expect(checksumsIn(place)).toEqual(before);

    await copying(testApp({ dataDir: ours }), place).copyOn('2030-05-01');
    const kept = [on('2030-04-01'), on('2030-04-29'), on('2030-05-01')];
    await expect.poll(() => tarsIn(place), SOON).toEqual(kept);
  },
);

test(
  'a failed copy is tried again, and the last good one is known after a restart',
  SLOW,
  async () => {
    const disk = join(folderWith({ disk: 'A file in the way' }), 'disk');
    const place = join(disk, 'copies');
    const site = copying(testApp(), place);
    const { made_at } = await site.backUpOn('2030-05-01');
    const error = expect.stringMatching(/^Cannot copy backups to .*\. A file stands where/);
    await expect
      .poll(() => site.copies.status(), SOON)
      .toMatchObject({ last_good_at: null, error });

    rmSync(disk);
    const good = { last_good_at: made_at, error: null };
    await expect.poll(() => site.copies.status(), SOON).toMatchObject(good);
    await site.shutDown();

    renameSync(disk, `${disk}-unplugged`);
    writeFileSync(disk, '');
    const { copies } = copying(testApp({ dataDir: site.dataDir }), place);
    copies.request();
    await expect.poll(() => copies.status(), SOON).toMatchObject({ last_good_at: made_at, error });
  },
);

test('a failed backup is reported, to the owner alone, until one succeeds', async () => {
  const { backUpOn, upkeep, dataDir, visitor } = copying(testApp(), folderWith());
  writeFiles(dataDir, { backups: 'A file in the way' });
  await expect(backUpOn('2030-05-01')).rejects.toThrow();
  expect((await upkeep()).backup.error).toContain('No backup was written');
  expect((await visitor.get('/api/upkeep')).status).toBe(401);

  rmSync(join(dataDir, 'backups'));
  const { made_at } = await backUpOn('2030-05-02');
  expect((await upkeep()).backup).toEqual({ last_good_at: made_at, error: null });
});

test('a picture leaves the place a month after the last copy that needs it', SLOW, async () => {
  const place = folderWith();
  const site = copying(await seededApp(), place);
  await site.copies.stop();
  const { dataDir, store } = site;
  const storage = openBackupPlace(place);
  const inspector = new Inspector(storage, dataDir);
  const us = { archiveId: store.archiveId, siteName: 'Ours' };
  async function roundsOver(days: number, daysApart = 1) {
    for (let day = 0; day < days; day++) {
      site.wait(daysApart * 86_400);
      await runRound({
        storage,
        inspector,
        dataDir,
        us,
        kept: 1,
        now: store.clock(),
        onNewest() {},
      });
    }
  }
  const there = () =>
    new Set(readdirSync(join(place, 'pictures')).map((name) => name.slice(0, 20)));

  const [red, green] = [await site.givePicture('red'), await site.givePicture('green')];
  await site.backUpOn('2030-05-01', 'manual');
  await roundsOver(1);
  const others = { name: on('2029-01-01'), source: '', bytes: 0, pictures: [green] };
  writeFiles(place, {
    [others.name]: '',
    'catalogues/other.json': JSON.stringify({ site_name: 'Theirs', copies: [others], pruned: [] }),
  });
  for (const folder of ['pictures', 'backups']) rmSync(join(dataDir, folder), { recursive: true });
  const blue = await site.givePicture('blue');
  await site.backUpOn('2030-05-02', 'manual');

  await roundsOver(2, 365);
  await roundsOver(29);
  expect(there()).toEqual(new Set([red, green, blue]));
  await roundsOver(3);
  expect(there()).toEqual(new Set([green, blue]));
});

test('another kind of address, or a bucket without keys, is refused', () => {
  expect(() => openBackupPlace('sftp://me:hidden@example.org')).toThrow(/^(?!.*hidden)BACKUP/);
  expect(() => openBackupPlace('s3://safe', {})).toThrow('BACKUP_TO needs');
});
