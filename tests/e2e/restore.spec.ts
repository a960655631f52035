import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { checksumsIn } from '../support/backups.ts';
import { temporaryFolder } from '../support/command.ts';
import { expectNoSidewaysScroll } from '../support/pages.ts';
import { plainPicture } from '../support/pictures.ts';
import { startSite, type Site } from '../support/site.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const PASSWORD = 'a placeholder password';
const SLOW = { timeout: 60_000 };
let site: Site;
let places: string;

test.beforeEach(() => {
  test.setTimeout(240_000);
  places = temporaryFolder();
});
test.afterEach(async () => {
  await site.stop();
  rmSync(places, { recursive: true });
});

const settings = () => ({
  SITE_URL: 'https://previews.example',
  DEPLOY_TO: join(places, 'www'),
  BACKUP_TO: join(places, 'copies'),
});
const upkeep = () => site.owner.get('/api/upkeep');
const deployed = (file: string) => readFileSync(join(places, 'www', file), 'utf8');

/** Leaves a site's deploy and its copies behind. Gives its files, and a downloaded backup. */
async function loseMachine() {
  site = await startSite(settings());
  const { owner } = site;
  const headers = { authorization: `Bearer ${owner.key}` };
  await owner.post('/api/site', { name: 'Court Notes' });
  await owner.addTournament({
    name: 'Test Open',
    tFormat: '16',
    start_date: '2030-05-01',
    end_date: '2030-05-07',
  });
  for (const name of ['Ann One', 'Bea Two']) await owner.addPlayer({ name, gender: 0 });
  const body = new Uint8Array(await plainPicture('red').png().toBuffer());
  await fetch(`${site.url}/api/players/ann-one/picture`, { method: 'POST', headers, body });
  const players = { id_name_one: 'ann-one', id_name_two: 'bea-two' };
  await owner.addMatch({ tourn_id: 1, rndName: 'Final', ...players, summary: 'Years of writing' });
  await owner.untilLive();
  const { name } = await owner.post('/api/backups');
  const download = await fetch(`${site.url}/api/backups/${name}`, { headers });
  const buffer = Buffer.from(await download.arrayBuffer());
  await expect.poll(async () => (await upkeep()).copy.last_good_at, SLOW).not.toBeNull();
  const release = await (await fetch(`${site.url}/release.json`)).text();
  await expect(() => expect(deployed('release.json')).toBe(release)).toPass(SLOW);
  const files = checksumsIn(join(site.dataDir, 'releases/site'));
  await site.stop();
  return { files, backup: { name, mimeType: 'application/x-tar', buffer } };
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function logInToNewServer(page: Page, env = {}) {
  site = await startSite({ ...settings(), OWNER_PASSWORD: PASSWORD, ...env });
  await page.goto(`${site.url}/admin`);
  await page.locator('input[type=password]').fill(PASSWORD);
  await button(page, 'Login').tap();
}

test('a lost machine’s site comes back from the first-run screen', async ({ page }) => {
  const { files } = await loseMachine();
  const left = checksumsIn(places);
  await logInToNewServer(page, { STARTER: '' });
  const bar = page.getByRole('region', { name: 'Another site’s place' });
  await expect(bar.getByRole('status')).toHaveText(
    [/Nothing is deployed.*Court Notes/, /No backup is copied.*Court Notes/],
    SLOW,
  );
  await expect(page.getByText('found the backups of another site, “Court Notes”')).toBeVisible();
  await expectNoSidewaysScroll(page);
  expect(checksumsIn(places)).toEqual(left);

  await page.getByRole('link', { name: 'Restore a backup' }).tap();
  await page.getByRole('region', { name: 'Copies' }).getByRole('button').tap();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(
    /Bring back “Court Notes”, with one match, as it was on .*\d\?/,
    SLOW,
  );
  await page.route('**/api/restore', async (route) => {
    if (route.request().method() !== 'POST') return route.fallback();
    await route.fetch();
    await route.abort();
    await page.unrouteAll();
  });
  await button(page, 'Restore this backup').tap();
  await expect(page.getByRole('alert')).toBeVisible(SLOW);
  await button(page, 'Restore this backup').tap();
  await expect(page.getByRole('status', { name: 'Last restore' })).toContainText('Court Notes');
  const kept: { name: string }[] = await site.owner.get('/api/backups');
  expect(kept.filter(({ name }) => name.endsWith('-replaced.tar'))).toHaveLength(1);

  await site.owner.untilLive();
  expect(checksumsIn(join(site.dataDir, 'releases/site'))).toEqual(files);
  await expect.poll(async () => (await upkeep()).deploy.last_good_at, SLOW).not.toBeNull();
  expect(checksumsIn(places)).toMatchObject(
    Object.fromEntries(Object.entries(left).filter(([path]) => /\.(html|tar|webp)$/.test(path))),
  );
  await expect(bar).toBeHidden(SLOW);
});

test('the owner takes a place over, changes the password, and uploads a backup', async ({
  page,
}) => {
  const { backup } = await loseMachine();
  await logInToNewServer(page);
  const bar = page.getByRole('region', { name: 'Another site’s place' });
  page.once('dialog', (dialog) => dialog.dismiss());
  await button(page, 'Deploy there instead').tap(SLOW);
  expect(deployed('index.html')).toContain('Court Notes');
  page.on('dialog', (dialog) => dialog.accept());
  await button(page, 'Deploy there instead').tap();
  await button(page, 'Copy there instead').tap();
  await expect(bar).toBeHidden(SLOW);
  await expect.poll(() => deployed('index.html'), SLOW).not.toContain('Court Notes');

  async function openScreen(name: RegExp) {
    await page.getByRole('link', { name: 'More', exact: true }).tap();
    await page.getByRole('link', { name }).tap();
  }
  await openScreen(/^Site/);
  await page.getByLabel('Present password').fill('a slip');
  for (const label of ['New password', 'The same again']) {
    await page.getByLabel(label).fill('another long password');
  }
  await button(page, 'Change password').tap();
  await expect(page.getByText('That is not the present password.')).toBeVisible();
  await page.getByLabel('Present password').fill(PASSWORD);
  await button(page, 'Change password').tap();
  await expect(page.getByText('Password changed.')).toBeVisible();

  await openScreen(/^Data/);
  await page.getByRole('link', { name: 'Restore a backup' }).tap();
  const file = page.locator('input[type=file]');
  await file.setInputFiles({ ...backup, buffer: backup.buffer.subarray(0, 9000) });
  await expect(page.getByRole('alert')).toContainText('That file cannot be restored', SLOW);
  await file.setInputFiles(backup);
  await button(page, 'Cancel').tap();
  await file.setInputFiles(backup);
  await button(page, 'Restore this backup').tap();
  await button(page, 'Go back to what it replaced').tap(SLOW);
  await expect(page.getByRole('heading', { level: 2 })).toContainText('back “Squash Previews”');
});
