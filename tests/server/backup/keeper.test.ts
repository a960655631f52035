import { expect, onTestFinished, test, vi } from 'vitest';
import { listBackups } from '../../../src/server/backup/backup-folder.ts';
import { backupKeeperOf, startBackupSchedule } from '../../../src/server/backup/keeper.ts';
import { restoreBackup } from '../../../src/server/backup/restore-backup.ts';
import { writeFiles } from '../../support/files.ts';
import { testApp } from '../../support/test-app.ts';

const RARELY = '0 0 29 2 *';
const on = (day: string, kind = 'scheduled') => `backup-2030-${day}T09-00-00-000Z-${kind}.tar`;

/** The backups that there are after a start on 1 May, among those given. */
async function afterStart(names: string[], backupCron: string | null, { isNew = false } = {}) {
  const first = testApp();
  const { store, dataDir } = isNew ? first : testApp({ dataDir: first.dataDir });
  writeFiles(dataDir, Object.fromEntries(names.map((name) => [`backups/${name}`, ''])));
  onTestFinished(startBackupSchedule(store, { backupCron, backupsKept: 2 }));
  // This one waits its turn behind any that the start began.
  const { name: last } = await backupKeeperOf(store).take('manual');
  return listBackups(dataDir).flatMap(({ name }) => (name === last ? [] : name));
}

test('a start catches up, and prunes neither manual backups nor those of upgrades', async () => {
  const lasting = [on('02-01', 'manual'), on('01-01', 'format-1')];
  const names = await afterStart([on('04-29'), on('04-28'), on('04-27'), ...lasting], RARELY);
  expect(names).toEqual([on('05-01'), on('04-29'), ...lasting]);
});

test('a start takes none if one is recent, the archive is new, or the schedule is off', async () => {
  expect(await afterStart([on('04-30')], RARELY)).toEqual([on('04-30')]);
  expect(await afterStart([], RARELY, { isNew: true })).toEqual([]);
  expect(await afterStart([], null)).toEqual([]);
});

test('what a restore replaced is never pruned, and pushes out no other backup', async () => {
  const { store, dataDir } = testApp();
  const keeper = backupKeeperOf(store);
  keeper.kept = 1;
  const taken = [];
  for (const kind of ['replaced', 'manual', 'replaced', 'replaced'] as const) {
    taken.unshift((await keeper.take(kind)).name);
  }
  expect(listBackups(dataDir).map(({ name }) => name)).toEqual(taken);
});

test('the schedule takes backups', async () => {
  const { store, dataDir } = testApp();
  const stop = startBackupSchedule(store, { backupCron: '* * * * * *', backupsKept: 2 });
  onTestFinished(async () => {
    stop();
    await backupKeeperOf(store).take('manual');
  });
  const oldest = () => listBackups(dataDir).at(-1)?.name;
  await expect.poll(oldest, { timeout: 20_000 }).toMatch(/scheduled/);
});

test('a backup under a fast clock does not pass for a recent one', async () => {
  const first = testApp();
  first.setClock('2031-05-01T09:00:00.000Z');
  const { name } = await backupKeeperOf(first.store).take('scheduled');
  const { store, dataDir } = testApp({ dataDir: first.dataDir });
  onTestFinished(startBackupSchedule(store, { backupCron: RARELY, backupsKept: 2 }));
  await backupKeeperOf(store).sweep();
  expect(listBackups(dataDir).map(({ name }) => name)).toEqual([on('05-01'), name]);
});

test('backups go on when a fast clock is put right under a running server', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { store, setClock } = testApp();
  setClock('2031-05-01T09:00:00.000Z');
  const keeper = backupKeeperOf(store);
  onTestFinished(startBackupSchedule(store, { backupCron: RARELY, backupsKept: 2 }));
  await keeper.take('scheduled');
  setClock('2030-05-01T09:00:00.000Z');
  vi.advanceTimersByTime(60_000);
  await keeper.sweep();
  expect(keeper.status().last_good_at).toBe('2030-05-01T09:00:00.000Z');
});

test('after an older backup is restored, the next one is still the newest', async () => {
  const { store, dataDir, setClock } = testApp();
  await backupKeeperOf(store).take('scheduled');
  setClock('2031-05-01T09:00:00.000Z');
  const { name: fast } = await backupKeeperOf(store).take('scheduled');
  store.close();
  await restoreBackup(dataDir, `${dataDir}/backups/${on('05-01')}`, new Date());

  const restored = testApp({ dataDir });
  restored.setClock('2030-05-02T09:00:00.000Z');
  await backupKeeperOf(restored.store).take('scheduled');
  expect(listBackups(dataDir).map(({ name }) => name)).toEqual([on('05-02'), fast, on('05-01')]);
});
