import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deploy, openDeploys, withDeploys } from '../../src/cli/deploy.ts';
import { restoreBackup } from '../../src/server/backup/restore-backup.ts';
import { writeBackup } from '../../src/server/backup/write-backup.ts';
import { openStore } from '../../src/server/db/open-store.ts';
import { readSettings } from '../../src/server/host/settings.ts';
import { runCommand } from '../support/command.ts';
import { folderWith, readFiles, writeFiles } from '../support/files.ts';
import { folderWithReleases, releasesIn } from '../support/releases.ts';
import { testApp } from '../support/test-app.ts';
import { runSql } from '../support/backups.ts';
import { log } from '../../src/server/log.ts';

test('with no server, deploy copies the live release, and a rollback follows it there', async () => {
  const env = { DATA_DIR: await folderWithReleases(2), DEPLOY_TO: join(folderWith(), 'new site') };
  expect(await runCommand(['deploy'], { ...env, STARTER: '0' })).toEqual({
    code: 0,
    output: `Deployed to ${env.DEPLOY_TO}: 1 sent, 0 deleted, 0 unchanged.\n`,
  });
  expect(readFiles(env.DEPLOY_TO)['index.html']).toBe('Revision 2');
  await runCommand(['rollback'], { ...env, STARTER: '0' });
  expect(readFiles(env.DEPLOY_TO)['index.html']).toBe('Revision 1');
});

test.each([
  [[], 'Name a folder or s3://bucket/prefix, or set DEPLOY_TO.'],
  [['s3://me:hidden@site'], 'DEPLOY_TO must be a folder, or s3://bucket/prefix'],
  [['https://example.org'], 'belongs in AWS_ENDPOINT_URL'],
  [['data/releases/site'], 'is within DATA_DIR'],
  [['.'], 'DATA_DIR is inside the place that the site is deployed to'],
  [['out'], 'has no release yet'],
])('deploy %j is refused, and writes nothing', async (args, message) => {
  const folder = folderWith();
  const { code, output } = await runCommand(['deploy', ...args], {}, folder);
  expect([code, output]).toEqual([1, expect.stringContaining(message)]);
  expect(output).not.toContain('hidden');
  expect(readFiles(folder)).toEqual({});
});

test('a server that could never deploy does not start', async () => {
  const env = { PORT: '0', DATA_DIR: folderWith(), DEPLOY_TO: 's3://site' };
  expect(await runCommand(['start'], env)).toEqual({
    code: 1,
    output: 'A bucket in DEPLOY_TO needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.\n',
  });
});

test('the last good deploy to each target outlasts a restart', async () => {
  const { dataDir, releases, publish } = releasesIn();
  openStore({ dataDir }).close();
  publish({ '/index.html': 'Home' }, 1);
  const [served, other] = [folderWith(), folderWith()];
  const settingsFor = (DEPLOY_TO: string) => readSettings({ DATA_DIR: dataDir, DEPLOY_TO });
  const atStart = async (to: string) => (await openDeploys(settingsFor(to)))!.status().last_good_at;

  const deploys = (await openDeploys(settingsFor(served)))!;
  deploys.request(releases.files.hashes);
  await expect.poll(() => deploys.status().last_good_at, { timeout: 20_000 }).not.toBeNull();
  await deploys.stop();
  expect(await atStart(other)).toBeNull();

  await deploy(settingsFor(other));
  expect(await atStart(other)).not.toBeNull();
  expect(await atStart(served)).toBe(deploys.status().last_good_at);

  writeFiles(dataDir, { 'releases/last-deploys.json': '{"cut' });
  expect(await atStart(served)).toBeNull();
});

test('a file where the folder should be is named in plain words', async () => {
  const DEPLOY_TO = join(folderWith({ taken: 'A file' }), 'taken', 'site');
  const settings = readSettings({ DATA_DIR: await folderWithReleases(1), DEPLOY_TO });
  await expect(deploy(settings)).rejects.toThrow('A file stands where that folder');
});

test('a restored copy that is behind deploys at its owner’s first save, and not at the clock’s', async () => {
  const [DEPLOY_TO, old, dataDir] = [folderWith(), await folderWithReleases(1), folderWith()];
  const file = join(folderWith(), 'backup.tar');
  openStore({ dataDir: old }).close();
  writeBackup({ dataDir: old, file, madeAt: new Date() });
  runSql(old, 'UPDATE site SET revision = 50');
  await deploy(readSettings({ DATA_DIR: old, DEPLOY_TO }));

  await restoreBackup(dataDir, file, new Date());
  const { releases, publish } = releasesIn(dataDir);
  publish({ '/index.html': 'Restored' }, 1);
  const deploys = (await openDeploys(readSettings({ DATA_DIR: dataDir, DEPLOY_TO })))!;
  const logged = vi.spyOn(log, 'info');
  onTestFinished(() => deploys.stop().finally(() => logged.mockRestore()));
  const { owner, store } = testApp({
    dataDir,
    publishing: withDeploys({ status: () => ({ state: 'live' }) } as any, deploys),
  });
  await store.write(() => store.changes.raise());
  deploys.request(releases.files.hashes);
  await expect.poll(() => logged.mock.lastCall?.[0], { timeout: 20_000 }).toContain('are newer');
  expect(deploys.status()).toMatchObject({ error: null, other_archive: null });
  expect(readFiles(DEPLOY_TO)['index.html']).toBe('Revision 1');

  await owner.post('/api/site', { name: 'In use' });
  await expect.poll(() => deploys.status().last_good_at, { timeout: 20_000 }).not.toBeNull();
  expect(readFiles(DEPLOY_TO)['index.html']).toBe('Restored');
});
