import { existsSync, readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checksumsIn } from '../support/backups.ts';
import { runCommand } from '../support/command.ts';
import { folderWith } from '../support/files.ts';
import { startServer, startSite, type Site } from '../support/site.ts';

const SLOW = { timeout: 240_000 };
const TAKEN_DOWN = 'Words that were taken down';

const page = (site: Site, path: string) => fetch(site.url + path, { redirect: 'manual' });
const textOf = async (site: Site, path: string) => (await page(site, path)).text();

async function say(site: Site, about: string) {
  await site.owner.post('/api/site', { about });
  await site.owner.untilLive();
}

async function check(site: Site, name: string) {
  return site.owner.post('/api/restore/check', { from: 'backups', name });
}

test('a running server restores once, keeps the login, and can go back', SLOW, async () => {
  const site = await startSite({ OWNER_PASSWORD: 'the first password' });
  onTestFinished(async () => void (await site.stop()));
  const { owner } = site;
  await say(site, 'Earlier words');
  const { name } = await owner.post('/api/backups');
  await say(site, 'Later words');
  await owner.post('/api/password', { password: 'the present password' });
  const logIn = () =>
    fetch(`${site.url}/api/session`, {
      method: 'POST',
      body: JSON.stringify({ password: 'the present password' }),
    });
  const cookie = (await logIn()).headers.get('set-cookie')!.split(';')[0]!;

  await expect(owner.post('/api/restore/upload', 'winner,loser\n'.repeat(99))).rejects.toThrow(
    /400.*That file cannot be restored.*Nothing was changed/,
  );
  const dropped = await check(site, name);
  const checked = await check(site, name);
  expect(checked).toMatchObject({ site: 'Squash Previews', matches: 0, is_held: false });
  await expect(owner.post('/api/restore', { id: dropped.id })).rejects.toThrow(/409/);
  expect((await owner.get('/api/site')).about).toBe('Later words');

  const confirm = () => owner.post('/api/restore', { id: checked.id });
  let isDone = false;
  const taps = Promise.all([confirm(), confirm()]).finally(() => (isDone = true));
  const statuses = new Set<number>();
  while (!isDone) {
    for (const path of ['/about', '/api/health']) statuses.add((await page(site, path)).status);
  }
  const [restored, again] = await taps;
  expect([...statuses]).toEqual([200]);
  expect(again).toEqual(restored);
  await owner.untilLive();
  expect(await textOf(site, '/about')).toContain('Earlier words');
  const session = await fetch(`${site.url}/api/session`, { headers: { cookie } });
  expect(await session.json()).toEqual({ owner: true });
  expect((await logIn()).status).toBe(200);

  await say(site, 'Words since');
  expect(await confirm()).toEqual(restored);
  expect((await owner.get('/api/site')).about).toBe('Words since');
  expect(await owner.get('/api/backups')).toHaveLength(2);

  // Both archives are now at one revision, and differ all the same.
  await owner.post('/api/restore', { id: (await check(site, restored.replaced_backup)).id });
  await owner.untilLive();
  expect(await textOf(site, '/about')).toContain('Later words');
  expect(readdirSync(site.dataDir).filter((file) => /^(set-aside|restore\.)/.test(file))).toEqual(
    [],
  );
});

test('a hold outlasts every way of restoring, on this machine and on a new one', SLOW, async () => {
  const places = folderWith();
  const env = { DATA_DIR: join(places, 'data'), DEPLOY_TO: join(places, 'www') };
  let site = await startSite(env);
  onTestFinished(async () => void (await site.stop()));
  const state = async () => (await site.owner.get('/api/publish')).state;
  const restore = async (name: string) =>
    site.owner.post('/api/restore', { id: (await check(site, name)).id });
  async function expectHeldAt(words: string) {
    expect(await state()).toBe('held');
    expect(await textOf(site, '/about')).toContain(words);
  }

  await say(site, 'Good words');
  await say(site, TAKEN_DOWN);
  const before = await site.owner.post('/api/backups');
  await site.owner.post('/api/publish/rollback', {});
  const during = await site.owner.post('/api/backups');
  const file = join(places, 'during.tar');
  const headers = { authorization: `Bearer ${site.owner.key}` };
  await writeFile(file, (await fetch(`${site.url}/api/backups/${during.name}`, { headers })).body!);

  expect((await restore(before.name)).is_held).toBe(true);
  await expectHeldAt('Good words');

  await site.stop();
  const kept = join(env.DATA_DIR, 'backups', before.name);
  expect((await runCommand(['restore', kept], env)).code).toBe(0);
  site = await startServer(env);
  await expectHeldAt('Good words');

  await site.owner.post('/api/site', { about: 'Mended words' });
  await site.owner.post('/api/publish/resume');
  await site.owner.untilLive();
  await restore(during.name);
  await expectHeldAt('Mended words');

  const deployedPage = () => readFile(join(env.DEPLOY_TO, 'about/index.html'), 'utf8');
  await expect.poll(deployedPage, SLOW).toContain('Mended words');
  await site.stop();
  const deployed = checksumsIn(env.DEPLOY_TO);
  const newMachine = { ...env, DATA_DIR: join(places, 'new') };
  expect((await runCommand(['restore', file], newMachine)).code).toBe(0);
  site = await startServer(newMachine);
  await expect.poll(async () => (await page(site, '/admin')).status, SLOW).toBe(200);
  await expectHeldAt('when its owner resumes publishing');
  expect((await page(site, '/api/health')).status).toBe(200);
  expect(existsSync(join(newMachine.DATA_DIR, 'releases/site/about'))).toBe(false);
  expect((await runCommand(['deploy'], newMachine)).output).toContain('no release yet');
  expect(checksumsIn(env.DEPLOY_TO)).toEqual(deployed);

  await site.owner.post('/api/site', { about: 'Mended again' });
  await site.owner.post('/api/publish/resume');
  await site.owner.untilLive();
  await expect.poll(deployedPage, SLOW).toContain('Mended again');
});
