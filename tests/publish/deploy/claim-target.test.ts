import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deploy, openDeploys } from '../../../src/cli/deploy.ts';
import type { Deployer } from '../../../src/publish/deploy/claim-target.ts';
import { deployLive } from '../../../src/publish/deploy/deploy.ts';
import { noteDeploy } from '../../../src/publish/deploy/last-deploys.ts';
import { restoreBackup } from '../../../src/server/backup/restore-backup.ts';
import { writeBackup } from '../../../src/server/backup/write-backup.ts';
import { openStore } from '../../../src/server/db/open-store.ts';
import { readSettings } from '../../../src/server/host/settings.ts';
import { openStorage } from '../../../src/storage/open-storage.ts';
import { OWNER_MARKER } from '../../../src/storage/ownership.ts';
import { runSql } from '../../support/backups.ts';
import { folderWith, readFiles, writeFiles } from '../../support/files.ts';
import { mockBucket } from '../../support/mock-bucket.ts';
import { DEPLOYER, pagesOf, releasesIn } from '../../support/releases.ts';

const SOON = { timeout: 20_000 };

/** A data folder whose home page is its name. */
function site(name: string, pages: Record<string, string> = {}) {
  const { dataDir, releases, publish } = releasesIn();
  publish({ '/index.html': name, ...pages }, 1);
  const folder = join(dataDir, 'releases');
  const deployTo = (address: string, as: Partial<Deployer> = {}, env = {}) =>
    deployLive({
      folder,
      target: openStorage(address, { setting: 'DEPLOY_TO', env, isPublic: true }),
      deployer: () => ({ ...DEPLOYER, archiveId: name, siteName: name, ...as }),
    });
  return { dataDir, folder, releases, publish, deployTo };
}

function realSite(name: string, DEPLOY_TO: string) {
  const quiet = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => quiet.mockRestore());
  const made = site(name, { [`/${name}.html`]: name });
  openStore({ dataDir: made.dataDir }).close();
  runSql(made.dataDir, `UPDATE site SET name = '${name}'`);
  return { ...made, settings: readSettings({ DATA_DIR: made.dataDir, DEPLOY_TO }) };
}

function asBeforeIds(out: string, dataDir: string) {
  for (const name of [OWNER_MARKER, 'deploy-source.json']) rmSync(join(out, name));
  rmSync(join(dataDir, 'deploy-tokens'), { recursive: true });
}

const homeOf = (out: string) => readFiles(out)['index.html'];

test('a server leaves another archive’s site whole, says so, and can take it over', async () => {
  const out = folderWith();
  const [ann, bea] = [realSite('Ann', out), realSite('Bea', out)];
  await deploy(ann.settings);
  const before = readFiles(out);

  const deploys = (await openDeploys(bea.settings))!;
  onTestFinished(() => deploys.stop());
  deploys.request(bea.releases.files.hashes);
  await expect.poll(() => deploys.status().other_archive, SOON).toEqual({ site_name: 'Ann' });
  expect(readFiles(out)).toEqual(before);

  await deploys.takeOver();
  await expect.poll(() => deploys.status().last_good_at, SOON).not.toBeNull();
  expect(deploys.status()).toMatchObject({ error: null, other_archive: null });
  expect(pagesOf(readFiles(out))).toEqual({ 'index.html': 'Bea', 'Bea.html': 'Bea' });

  await expect(deploy(ann.settings)).rejects.toThrow(/“Bea”.*--take-over/);
  await deploy(ann.settings, undefined, { takeOver: true });
  deploys.request(bea.releases.files.hashes);
  await expect.poll(() => deploys.status().other_archive, SOON).toEqual({ site_name: 'Ann' });
  expect(homeOf(out)).toBe('Ann');
});

test('another archive that is restored into the folder does not inherit its target', async () => {
  const out = folderWith();
  const [ann, restored] = [realSite('Ann', out), realSite('Restored', out)];
  await deploy(ann.settings);
  const file = join(folderWith(), 'backup.tar');
  writeBackup({ dataDir: restored.dataDir, file, madeAt: new Date() });
  await restoreBackup(ann.dataDir, file, new Date());
  releasesIn(ann.dataDir).publish({ '/index.html': 'Restored' }, 2);
  await expect(deploy(ann.settings)).rejects.toThrow('another archive');
  expect(homeOf(out)).toBe('Ann');

  // An archive that is begun afresh there inherits nothing.
  await expect(ann.deployTo(out, { archiveId: 'new' })).rejects.toThrow('another archive');
});

test.each(['its pages', 'its last deploy', 'its releases that were set aside'])(
  'a target from before ids is claimed only by the folder that has %s',
  async (proof) => {
    const [out, ann] = [folderWith(), site('Ann')];
    await ann.deployTo(out);
    asBeforeIds(out, ann.dataDir);
    const before = readFiles(out);
    await expect(site('Bea').deployTo(out)).rejects.toThrow('another archive');
    expect(readFiles(out)).toEqual(before);

    const heir = proof === 'its pages' ? ann : site('Later');
    if (proof === 'its last deploy') noteDeploy(heir.folder, out, new Date().toISOString());
    if (proof.endsWith('aside')) {
      await ann.releases.mirrored();
      mkdirSync(join(heir.dataDir, 'set-aside-1'));
      renameSync(ann.folder, join(heir.dataDir, 'set-aside-1/releases'));
    }
    await heir.deployTo(out);
    expect(readFiles(out)).toHaveProperty([OWNER_MARKER]);
  },
);

test('a first deploy from before ids that was cut short goes on', async () => {
  const [out, ann] = [folderWith({ 'b.html/in the way': '' }), site('Ann', { '/b.html': 'B' })];
  await expect(ann.deployTo(out)).rejects.toThrow('Cannot deploy');
  rmSync(join(out, 'b.html'), { recursive: true });
  asBeforeIds(out, ann.dataDir);
  await expect(site('Bea').deployTo(out)).rejects.toThrow('another archive');
  expect(await ann.deployTo(out)).toMatchObject({ sent: 1 });
});

test.each(['release.json', 'backup-2020-01-01T03-00-00-000Z-scheduled.tar'])(
  'a place that holds %s is not taken for empty',
  async (name) => {
    await expect(site('Ann').deployTo(folderWith({ [name]: '' }))).rejects.toThrow(
      'another archive',
    );
  },
);

test('a trial restore leaves newer pages, and a copy in use stops the forgotten one', async () => {
  const [out, old, twin] = [folderWith(), site('Old'), site('Twin')];
  const same = { archiveId: 'same', isInUse: false };
  await old.deployTo(out, { ...same, revision: 9 });
  expect(await twin.deployTo(out, { ...same, revision: 8 })).toBeUndefined();
  expect(homeOf(out)).toBe('Old');

  // One that is not behind deploys unasked, and displaces nobody.
  expect(await twin.deployTo(out, { ...same, revision: 9 })).toMatchObject({ sent: 1 });
  expect(await old.deployTo(out, { ...same, revision: 10 })).toMatchObject({ sent: 1 });

  await twin.deployTo(out, { ...same, revision: 9, isInUse: true });
  await expect(old.deployTo(out, { ...same, revision: 11 })).rejects.toThrow('Another copy');
  expect(homeOf(out)).toBe('Twin');
});

test.each(['folder', 'bucket'])('nested places in a %s never share a file', async (kind) => {
  const { env, objects } = await mockBucket();
  const root = kind === 'folder' ? folderWith() : 's3://site';
  const files = () => (kind === 'folder' ? readFiles(root) : Object.fromEntries(objects));
  const [outer, inner] = [site('Outer', { '/players/a/index.html': 'A' }), site('Inner')];
  await inner.deployTo(`${root}/day/2`, {}, env);
  await outer.deployTo(root, {}, env);
  const before = files();

  await expect(inner.deployTo(`${root}/players/a`, {}, env)).rejects.toThrow('holds pages of');
  outer.publish({ '/day/2/index.html': 'Clash' }, 2);
  await expect(outer.deployTo(root, {}, env)).rejects.toThrow('pages in /day/2/');
  expect(files()).toEqual(before);
});

test('a manifest from before ids does not delete the files of a place further in', async () => {
  const [out, outer] = [folderWith(), site('Outer', { '/day/index.html': 'Day' })];
  await outer.deployTo(out);
  asBeforeIds(out, outer.dataDir);
  writeFiles(out, { 'day/index.html': 'Inner', 'day/deploy-manifest.json': '[]' });
  outer.publish({ '/day/index.html': null }, 2);
  await expect(outer.deployTo(out)).rejects.toThrow('pages in /day/');
  expect(readFiles(out)['day/index.html']).toBe('Inner');
});
