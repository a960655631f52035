import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entriesSync } from 'tar';
import { expect, test } from 'vitest';
import { listBackups } from '../../../src/server/backup/backup-folder.ts';
import { restoreBackup } from '../../../src/server/backup/restore-backup.ts';
import { backedUpApp, checksumsIn, downloadBackup, recordsIn } from '../../support/backups.ts';
import { folderBeforeIds } from '../../support/copies.ts';
import { folderWith, writeFiles } from '../../support/files.ts';
import { seededApp, START, testApp } from '../../support/test-app.ts';

const picturesIn = (folder: string) => checksumsIn(join(folder, 'pictures'));

test('a backup is listed, and the owner alone can download it as one whole file', async () => {
  const api = await backedUpApp();
  const { owner, visitor, name, file, dataDir } = api;
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await visitor.get(`/api/backups/${name}`)).status).toBe(401);

  const response = await downloadBackup(api, name);
  const whole = await response.bytes();
  expect(response.headers.get('content-disposition')).toContain(name);
  expect(response.headers.get('content-length')).toBe(`${whole.length}`);
  expect(await owner.read('/api/backups')).toEqual([{ name, bytes: whole.length, made_at: START }]);

  const [saved, restored] = [join(folderWith(), name), folderWith()];
  writeFileSync(saved, whole);
  await restoreBackup(restored, saved, new Date());
  expect(picturesIn(restored)).toEqual(picturesIn(dataDir));
});

test('backups share each picture, and damage to one copy of it does not spread', async () => {
  const api = await backedUpApp();
  const { owner, dataDir, file } = api;
  const backups = join(dataDir, 'backups');
  const good = picturesIn(dataDir);
  const [one, two, three] = Object.keys(good);
  expect([...entriesSync(readFileSync(file))].map(({ path }) => path)).toEqual([
    'manifest.json',
    'archive.db',
  ]);

  writeFiles(dataDir, { [`pictures/${one}`]: 'Damaged', [`backups/pictures/${two}`]: 'Damaged' });
  rmSync(join(dataDir, 'pictures', three!));
  const { name } = (await owner.post('/api/backups')).body;
  expect(picturesIn(backups)).toEqual(good);
  const restored = folderWith();
  await restoreBackup(restored, join(backups, name), new Date());
  expect(picturesIn(restored)).toEqual(good);

  rmSync(join(backups, 'pictures', three!));
  const { status, body } = await owner.get(`/api/backups/${name}`);
  expect([status, body.error.message]).toEqual([503, expect.stringContaining(three!)]);
});

test('the backup before an upgrade holds its own pictures', () => {
  const dataDir = writeFiles(folderBeforeIds('Ours'), { 'pictures/a-full.png': 'A picture' });
  testApp({ dataDir });
  const paths = [...entriesSync(readFileSync(listBackups(dataDir)[0]!.file))].map(
    ({ path }) => path,
  );
  expect(paths).toContain('pictures/a-full.png');
});

test('only a kept backup can be downloaded', async () => {
  const { owner, dataDir, name } = await backedUpApp();
  writeFiles(dataDir, { 'backups/notes.txt': 'Private' });
  for (const asked of [
    'notes.txt',
    '../archive.db',
    `../backups/${name}`,
    name.replace('30', '31'),
  ]) {
    expect((await owner.get(`/api/backups/${encodeURIComponent(asked)}`)).status).toBe(404);
  }
});

test('a backup taken among writes holds one moment, and no trace of a session', async () => {
  const { owner, store, dataDir } = await seededApp();
  store.sessions.add('a-live-session', '2031-01-01T00:00:00Z');
  const start = store.revision();
  let name: string | undefined;
  void owner.post('/api/backups').then(({ body }) => (name = body.name ?? ''));
  for (let count = 0; name === undefined; count++) {
    await owner.savePlayer({ name: `Extra ${count}`, gender: 0 });
    await new Promise(setImmediate);
  }

  const file = join(dataDir, 'backups', name);
  expect(readFileSync(file).includes('a-live-session')).toBe(false);
  const restored = folderWith();
  await restoreBackup(restored, file, new Date());
  const { store: copy } = testApp({ dataDir: restored });
  expect(store.revision()).toBeGreaterThan(start);
  expect(copy.players.all().length - 4).toBe(copy.revision() - start);
  expect(recordsIn(dataDir).sessions).toHaveLength(1);
});

test('two at once make two files, and clear what a killed one left', async () => {
  const { owner, dataDir } = testApp();
  writeFiles(dataDir, { 'backups/backup-2030-01-01T00-00-00-000Z-manual.tar.part-x/packed': '' });
  const replies = await Promise.all([owner.post('/api/backups'), owner.post('/api/backups')]);
  const names = replies.map(({ body }) => body.name);
  expect(readdirSync(join(dataDir, 'backups')).sort()).toEqual(names);
});

test('a backup that cannot be written says why', async () => {
  const { owner } = testApp({ dataDir: folderWith({ backups: 'Not a folder' }) });
  const { status, body } = await owner.post('/api/backups');
  expect([status, body.error.message]).toEqual([503, expect.stringContaining('EEXIST')]);
});
