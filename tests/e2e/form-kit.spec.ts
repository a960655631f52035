import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { addDraft, button, readMatch, saveWith, writeUp } from '../support/editor-page.ts';
import { expect, test } from '../support/fixtures.ts';
import { startSite, type Site } from '../support/site.ts';

const PASSWORD = 'a password for these tests';

// A server of its own, since the shared one has no known password.
let site: Site;
test.beforeAll(async () => void (site = await startSite({ OWNER_PASSWORD: PASSWORD })));
test.afterAll(() => site.stop());
test.use({ writableUrl: ({}, use) => use(site.url) });

test.use({ viewport: { width: 390, height: 740 }, actionTimeout: 10_000 });

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

/** Each step is a link's first words. */
async function tap(page: Page, tab: string, ...links: string[]) {
  await page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name: tab }).click();
  for (const name of links) {
    await page
      .getByRole('main')
      .getByRole('link', { name: new RegExp(`^${name}`) })
      .click();
  }
}

async function openMatches(page: Page, tournId: number) {
  await tap(page, 'Matches');
  await field(page, 'Tournament').selectOption(String(tournId));
}

const FORMS: [name: string, way: [string, ...string[]], label: string][] = [
  ['tournament', ['More', 'Tournaments', 'Add tournament'], 'Name'],
  ['player', ['More', 'Players', 'Add player'], 'Aliases'],
  ['site', ['More', 'Site'], 'About'],
  ['match', ['New match'], 'Write-up'],
  ['paste', ['Desk'], 'Paste results and order of play'],
];

test('typing in every form survives a change of tab and a reload', async ({ page, ownerApi }) => {
  await addDraft(ownerApi, 'Lasting');
  await openAdmin(page, ownerApi);
  for (const [name, way, label] of FORMS) {
    await tap(page, ...way);
    await field(page, label).fill(`Half a ${name}`);
  }
  for (const [name, way, label] of FORMS) {
    const holds = label === 'Write-up' ? 'toHaveText' : 'toHaveValue';
    await tap(page, ...way);
    await expect(field(page, label))[holds](`Half a ${name}`);
    await page.reload();
    await expect(field(page, label))[holds](`Half a ${name}`);
  }

  await tap(page, 'More', 'Players', 'Add player');
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Discard').click();
  await page.reload();
  await expect(field(page, 'Aliases')).toHaveValue('');
});

test('typing that version 0.1.0 kept opens, as does typing that lacks a field', async ({
  page,
  ownerApi,
}) => {
  const { id, tourn_id, id_name_one, id_name_two } = await addDraft(ownerApi, 'Upgraded');
  const base = {
    ...{ rndName: 'Final', id_name_one, id_name_two, seed_one: '', seed_two: '' },
    ...{ rank_one: '', rank_two: '', country_one: '', country_two: '', court: '' },
    ...{ predictionString: '', summary: '', tourn_id, draw: 'women', when: { day: '', time: '' } },
    schedule: 'scheduled',
    release: { mode: 'draft', at: '' },
    result: { winner: '', score: '', minutes: '', status: 'played' },
    statements: [],
    hiding: {},
  };
  const { court, ...older } = { ...base, when: { day: '' } };
  const draftOf = (from: object, summary: string) => {
    return { base: from, form: { ...from, summary }, unanswered: [], typedAt: 1 };
  };
  const pick = { winner: id_name_two, games: '3-1' };
  const kept = {
    [`match-draft:${id}:1-2`]: draftOf(base, 'Released words'),
    'match-draft:0:1-2': draftOf(older, 'Older words'),
    'desk:notes': { [id]: { pick, pair: `${id_name_one} ${id_name_two}`, line: 'A kept line' } },
    'desk:paste': { text: 'A kept paste', round: 'Final' },
    'form:tournament:0': { name: 'Older Open', women: { format: '16' }, dropped: 'Since gone' },
  };
  await openAdmin(page, ownerApi);
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  }, Object.entries(kept));
  await page.reload();

  await field(page, 'Tournament').selectOption(String(tourn_id));
  await expect(field(page, 'Paste results and order of play')).toHaveValue('A kept paste');
  await expect(field(page, 'Add a line')).toHaveValue('A kept line');
  await expect(page.getByRole('button', { pressed: true })).toHaveText([/Bea Upgraded/, '3-1']);
  await page.getByRole('link', { name: 'Open in the editor' }).click();
  await expect(writeUp(page)).toHaveText('Released words');
  await saveWith(page);
  expect((await readMatch(ownerApi, id)).summary).toBe('Released words\n\nA kept line');

  await tap(page, 'New match');
  await expect(writeUp(page)).toHaveText('Older words');
  await tap(page, 'More', 'Tournaments', 'Add tournament');
  await expect(field(page, 'Name')).toHaveValue('Older Open');
  await field(page, 'Last day').fill('2011-02-01');
  await field(page, 'Format').selectOption('32');
  await button(page, 'Save tournament').click();
  await expect(page.getByRole('heading', { name: 'Edit tournament' })).toBeVisible();
  await tap(page, 'More', 'Tournaments', 'Add tournament');
  await expect(field(page, 'Name')).toHaveValue('');
});

test('a save that hangs times out and can be tried again, while an import is given longer', async ({
  page,
  ownerApi,
}) => {
  await page.clock.install();
  await openAdmin(page, ownerApi);
  await tap(page, 'More', 'Players', 'Add player');
  await field(page, 'Name').fill('Ann Patient');
  await field(page, 'Gender').selectOption('Female');
  await page.route('**/player/add', () => {}, { times: 1 });
  await button(page, 'Save player').click();
  await expect(page.getByText('Saving…')).toBeVisible();
  await page.clock.fastForward(31_000);
  await expect(page.getByRole('alert')).toHaveText(
    'The server took too long to answer. Try again.',
  );
  await button(page, 'Save player').click();
  await expect(page.getByRole('heading', { name: 'Edit player' })).toBeVisible();

  await tap(page, 'More', 'Data');
  const held = Promise.withResolvers<() => void>();
  await page.route('**/api/import/review?*', (route) => held.resolve(() => route.continue()));
  const buffer = Buffer.from('name,gender\nBea Patient,female\n');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'players.csv', mimeType: 'text/csv', buffer });
  const release = await held.promise;
  await page.clock.fastForward('05:00');
  release();
  await expect(page.getByText('Nothing is saved yet.')).toBeVisible();
});

test('an ended session shows the login in view, then the drafts, with typing intact', async ({
  page,
  context,
  ownerApi,
}) => {
  const { tourn_id } = await addDraft(ownerApi, 'Lapsed');
  const loginAgain = page.getByRole('region', { name: 'Log in again' });
  async function logIn() {
    await loginAgain.getByLabel('Password').fill(PASSWORD);
    await loginAgain.getByRole('button', { name: 'Login' }).click();
    await expect(loginAgain).toBeHidden();
  }
  await page.clock.install();
  await openAdmin(page, ownerApi);
  await tap(page, 'New match');
  await writeUp(page).fill('Typed before the end');
  await field(page, 'Who sees it').scrollIntoViewIfNeeded();
  await context.clearCookies();
  await page.clock.fastForward(11_000);
  await expect(loginAgain.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expect(loginAgain.getByRole('button', { name: 'Login' })).toBeInViewport({ ratio: 1 });

  // Whatever was waiting to be sent has its one try.
  await page.clock.runFor(11_000);
  await page.evaluate(() => fetch('/api/health'));
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.clock.runFor(60_000);
  await page.evaluate(() => fetch('/api/health'));
  expect(asked).toEqual([expect.stringContaining('/api/health')]);

  await openMatches(page, tourn_id);
  await expect(page.getByText('No matches yet.')).toBeVisible();
  await logIn();
  await expect(page.getByRole('link', { name: 'Ann Lapsed v Bea Lapsed' })).toBeVisible();
  await tap(page, 'New match');
  await expect(writeUp(page)).toHaveText('Typed before the end');
});

test('an error names its field as the screen does', async ({ page, ownerApi }) => {
  const { tourn_id } = await addDraft(ownerApi, 'Mislaid');
  await openAdmin(page, ownerApi);
  await tap(page, 'More', 'Tournaments', 'Add tournament');
  await field(page, 'Name').fill('Mislaid Cup');
  await field(page, 'Last day').fill('2011-02-01');
  await field(page, 'Format').selectOption('32');
  await field(page, 'Where to watch').fill('ftp://nowhere');
  await button(page, 'Save tournament').click();
  await expect(page.getByRole('alert')).toHaveText(/address/i);
  await expect(field(page, 'Where to watch')).toBeFocused();
  await expect(page.getByRole('main')).not.toContainText('watch_url');

  await openMatches(page, tourn_id);
  await page.getByRole('link', { name: 'Ann Mislaid v Bea Mislaid' }).click();
  await field(page, 'Winner').selectOption('Ann Mislaid');
  await field(page, 'Minutes').fill('ages');
  await button(page, 'Save draft').click();
  await expect(page.getByRole('alert')).toHaveText('The number of minutes must be a whole number.');
});
