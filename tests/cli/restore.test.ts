import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { restore } from '../../src/cli/restore.ts';
import { readSettings } from '../../src/server/host/settings.ts';
import { backedUpApp, checksumsIn, recordsIn } from '../support/backups.ts';
import { backUpBeforeIds, copying, folderBeforeIds, on, SOON, tarsIn } from '../support/copies.ts';
import { folderWith, writeFiles } from '../support/files.ts';
import { seededApp, testApp } from '../support/test-app.ts';

const SLOW = { timeout: 60_000 };
const picturesIn = (dataDir: string) => checksumsIn(join(dataDir, 'pictures'));

test('restore takes the copy that was taken last, or the one that is named', SLOW, async () => {
  const BACKUP_TO = folderWith();
  const DATA_DIR = join(folderWith(), 'data');
  const settings = readSettings({ DATA_DIR, BACKUP_TO });
  await expect(restore(readSettings({ DATA_DIR }))).rejects.toThrow('or set BACKUP_TO');
  await expect(restore(settings)).rejects.toThrow(`There is no backup in ${BACKUP_TO}`);

  const { copyOn, addMatch, givePicture, dataDir } = copying(await seededApp(), BACKUP_TO);
  await copyOn('2031-05-01');
  await addMatch();
  await givePicture('red');
  await copyOn('2030-05-02');

  await restore(settings, on('2031-05-01'));
  expect(recordsIn(DATA_DIR).matches).toHaveLength(0);
  const printed = vi.spyOn(console, 'log');
  onTestFinished(() => printed.mockRestore());
  await restore(settings);
  expect(printed).toHaveBeenCalledWith('It holds the site "Squash Previews", with one match.');
  expect(picturesIn(DATA_DIR)).toEqual(picturesIn(dataDir));
  await expect(restore(settings, on('2030-05-09'))).rejects.toThrow(`It has:\n${on('2030-05-02')}`);

  const before = checksumsIn(DATA_DIR);
  writeFiles(BACKUP_TO, { [on('2030-05-02')]: 'Damaged' });
  await expect(restore(settings)).rejects.toThrow(`${on('2030-05-02')} cannot be restored`);
  expect(checksumsIn(DATA_DIR)).toEqual(before);
});

test(
  'after a restore, the empty site’s backup is neither copied, pruned nor counted',
  SLOW,
  async () => {
    const BACKUP_TO = folderWith();
    const lost = copying(await seededApp(), BACKUP_TO);
    await lost.copyOn('2030-05-01');
    await lost.shutDown();
    const empty = copying(testApp(), BACKUP_TO);
    await empty.backUpOn('2030-05-02');
    await empty.shutDown();

    const { dataDir } = empty;
    await restore(readSettings({ DATA_DIR: dataDir, BACKUP_TO }));
    const site = copying(testApp({ dataDir }), BACKUP_TO);
    expect((await site.upkeep()).backup.last_good_at).toBeNull();
    await site.copyOn('2030-05-03');
    expect(tarsIn(BACKUP_TO)).toEqual([on('2030-05-01'), on('2030-05-03')]);
    await site.copyOn('2030-05-04');
    await expect.poll(() => tarsIn(BACKUP_TO), SOON).toEqual([on('2030-05-03'), on('2030-05-04')]);
    expect(tarsIn(join(dataDir, 'backups'))).toContain(on('2030-05-02'));
  },
);

test('with no name, restore never guesses between archives', SLOW, async () => {
  const BACKUP_TO = folderWith();
  const first = copying(await seededApp(), BACKUP_TO);
  await first.addMatch({ summary: 'The first site' });
  await first.copyOn('2030-05-01');
  await first.shutDown();
  const restoreInto = (DATA_DIR: string) => restore(readSettings({ DATA_DIR, BACKUP_TO }));

  const neighbour = await seededApp();
  await neighbour.addMatch();
  neighbour.store.close();
  await expect(restoreInto(neighbour.dataDir)).rejects.toThrow('name the copy to restore');

  const empty = copying(testApp(), BACKUP_TO);
  await empty.copies.takeOver();
  await empty.copyOn('2030-05-02');
  await empty.shutDown();
  await expect(restoreInto(empty.dataDir)).rejects.toThrow('name the copy to restore');

  writeFileSync(join(first.dataDir, 'archive.db'), 'Damaged');
  await restoreInto(first.dataDir);
  expect(recordsIn(first.dataDir).matches).toMatchObject([{ summary: 'The first site' }]);
  await copying(testApp({ dataDir: first.dataDir }), BACKUP_TO).copyOn('2030-05-03');
});

test.each(['name', 'path'])(
  'a copy from before ids, restored by %s, brings its place',
  SLOW,
  async (by) => {
    const [BACKUP_TO, DATA_DIR] = [folderWith(), folderWith()];
    backUpBeforeIds(folderBeforeIds('Ours'), '2020-05-01', [BACKUP_TO]);
    const name = on('2020-05-01');
    await restore(
      readSettings({ DATA_DIR, BACKUP_TO }),
      by === 'name' ? name : join(BACKUP_TO, name),
    );
    await copying(testApp({ dataDir: DATA_DIR }), BACKUP_TO).copyOn('2030-05-02');
    expect(tarsIn(BACKUP_TO)).toEqual([name, on('2030-05-02')]);
  },
);

test('a kept backup restores without the archive’s files, but not away from its pictures', async () => {
  const { store, dataDir, file, name } = await backedUpApp();
  const before = picturesIn(dataDir);
  store.close();
  rmSync(join(dataDir, 'archive.db'));
  rmSync(join(dataDir, 'pictures'), { recursive: true });
  await restore(readSettings({ DATA_DIR: dataDir }), file);
  expect(picturesIn(dataDir)).toEqual(before);

  const [moved, DATA_DIR] = [join(folderWith(), name), folderWith()];
  copyFileSync(file, moved);
  await expect(restore(readSettings({ DATA_DIR }), moved)).rejects.toThrow('folder beside it');
  expect(readdirSync(DATA_DIR)).not.toContain('archive.db');
});

test('an upgraded archive keeps its id through a restore from before ids', SLOW, async () => {
  const [BACKUP_TO, dataDir, replacement] = [folderWith(), folderBeforeIds('Ours'), folderWith()];
  backUpBeforeIds(dataDir, '2020-05-01', [join(dataDir, 'backups'), BACKUP_TO]);
  const site = copying(testApp({ dataDir }), BACKUP_TO);
  await site.copyOn('2030-05-01');
  await site.shutDown();

  const name = on('2020-05-01');
  await restore(readSettings({ DATA_DIR: dataDir }), join(dataDir, 'backups', name));
  await restore(readSettings({ DATA_DIR: replacement, BACKUP_TO }), name);
  for (const restored of [dataDir, replacement]) {
    expect(testApp({ dataDir: restored }).store.archiveId).toBe(site.store.archiveId);
  }
});

test('a forgotten server stops copying once its replacement has begun', SLOW, async () => {
  const [BACKUP_TO, DATA_DIR] = [folderWith(), folderWith()];
  const forgotten = copying(testApp(), BACKUP_TO);
  await forgotten.copyOn('2030-05-01', 'manual');
  await restore(readSettings({ DATA_DIR, BACKUP_TO }));
  const replacement = copying(testApp({ dataDir: DATA_DIR }), BACKUP_TO);
  await replacement.copyOn('2030-05-02', 'manual');
  await replacement.shutDown();

  await forgotten.backUpOn('2030-05-03', 'manual');
  await expect.poll(() => forgotten.copies.status().error, SOON).toContain('now copies there');
  expect(tarsIn(BACKUP_TO)).toEqual([on('2030-05-01', 'manual'), on('2030-05-02', 'manual')]);
  await forgotten.copies.takeOver();
  await expect.poll(() => tarsIn(BACKUP_TO), SOON).toContain(on('2030-05-03', 'manual'));
});
