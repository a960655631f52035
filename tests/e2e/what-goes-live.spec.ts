import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { addDraft, button, readMatch, saveWith, unfold, writeUp } from '../support/editor-page.ts';
import { expect, test } from '../support/fixtures.ts';
import { PHONE } from '../support/menu.ts';
import { expectNoSidewaysScroll } from '../support/pages.ts';
import { startSite, type Site } from '../support/site.ts';

// These count releases and hold publishing, so they have a server to themselves.
let site: Site;
test.beforeAll(async () => {
  test.setTimeout(120_000);
  site = await startSite();
});
test.afterAll(() => site.stop());
test.use({ viewport: PHONE, actionTimeout: 5000 });

const PRIVATE = 'Saved as a draft, which visitors cannot see.';
const bar = (page: Page) => page.getByRole('status', { name: 'Publishing' });
const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name, exact: true }).click();
const served = async (path: string) => (await fetch(site.url + path)).text();

async function openMatch(page: Page, surname: string) {
  await tab(page, 'Matches');
  await page
    .getByRole('link', { name: new RegExp(`Ann ${surname}`) })
    .first()
    .click();
  await expect(writeUp(page)).toBeVisible();
}

async function startEditing(page: Page, surname: string, fields: object = {}) {
  const match = await addDraft(site.owner, surname, fields);
  await site.owner.post('/api/site', { pinned_tourn_id: match.tourn_id });
  await site.owner.untilLive();
  await openAdmin(page, site.owner);
  await openMatch(page, surname);
  return match;
}

async function openReleases(page: Page) {
  await tab(page, 'More');
  await page.getByRole('link', { name: /^Publishing/ }).click();
  return page.getByRole('list', { name: 'Releases' }).getByRole('listitem');
}

test('draft saves make no release, and the list says what each changed', async ({ page }) => {
  await startEditing(page, 'Alder');
  const { length } = await site.owner.get('/api/releases');
  for (const text of ['One', 'Two', 'Three']) {
    await writeUp(page).fill(text);
    await saveWith(page);
    await expect(bar(page)).toHaveText(PRIVATE);
  }
  await saveWith(page, 'Publish now');
  await expect(bar(page)).toHaveText('Live. View the page');
  await writeUp(page).fill('Four');
  await saveWith(page, 'Save');
  await site.owner.untilLive();

  const releases = await openReleases(page);
  await expect(releases).toHaveCount(length + 2);
  await expect(releases.nth(0)).toContainText('Changed the write-up of Ann Alder v Bea Alder');
  await expect(releases.nth(1)).toContainText('Published Ann Alder v Bea Alder');
  await expectNoSidewaysScroll(page);
});

test('a draft’s players are public only once it is', async ({ page, context }) => {
  await startEditing(page, 'Birch');
  const reader = await context.newPage();
  async function search() {
    await reader.goto(site.url);
    await reader.locator('.rail').getByRole('link', { name: 'Search' }).click();
    await reader.getByLabel('Player, tournament or match').fill('Birch');
    await expect(reader.getByRole('main').getByRole('link', { name: /^Birch Open/ })).toBeVisible();
    return reader.getByRole('main').getByRole('link', { name: /Ann Birch/ });
  }
  await expect(await search()).toHaveCount(0);
  expect(await served('/catalogue.json')).not.toContain('Ann Birch');

  await saveWith(page, 'Publish now');
  await expect(bar(page)).toHaveText('Live. View the page');
  await expect((await search()).first()).toBeVisible();
  expect(await served('/catalogue.json')).toContain('Ann Birch');
});

test('the bar follows a draft that is taken down, goes out by the clock, and is held', async ({
  page,
}) => {
  const { id, url } = await startEditing(page, 'Cedar', { draft: false, summary: 'Too hasty' });
  let isSlow = true;
  await page.route('**/api/publish', async (route) => {
    const status = await (await route.fetch()).json();
    await route.fulfill({ json: isSlow ? { ...status, state: 'building' } : status });
  });
  await page.getByLabel('Who sees it').selectOption('draft');
  await saveWith(page);
  await expect(bar(page)).toHaveText('Saved. Publishing…');
  isSlow = false;
  await expect(bar(page)).toHaveText(PRIVATE);
  await page.unrouteAll({ behavior: 'wait' });
  expect(await served(url)).not.toContain('Too hasty');

  // The form's times are whole minutes, which is too long to wait.
  await site.owner.addMatch({ id, publish_at: new Date(Date.now() + 2000).toISOString() });
  await expect(bar(page)).toHaveText('Live. View the page', { timeout: 20_000 });
  expect(await served(url)).toContain('Too hasty');

  await site.owner.addMatch({ id, summary: 'Much too hasty' });
  await site.owner.untilLive();
  await (await openReleases(page)).getByRole('button', { name: 'Roll back' }).first().click();
  await expect(bar(page)).toContainText('Publishing is held');
  await openMatch(page, 'Cedar');
  await expect(writeUp(page)).toHaveText('Much too hasty');
  await page.getByLabel('Who sees it').selectOption('draft');
  await saveWith(page);
  await expect(bar(page)).toContainText('Publishing is held');
  expect(await served(url)).toContain('Too hasty');
  await button(page, 'Resume').click();
  await expect(bar(page)).toContainText('Live.', { timeout: 30_000 });
  expect(await served(url)).not.toContain('hasty');
});

test('a line kept as a draft on a public match is sent by neither the desk nor the editor', async ({
  page,
}) => {
  const { id } = await startEditing(page, 'Damson', { draft: false });
  const summary = async () => (await readMatch(site.owner, id)).summary;
  await tab(page, 'Desk');
  await page.getByLabel('Add a line').fill('Unfinished');
  await page.getByLabel('Keep as a draft').check();
  await expect(button(page, 'Publish')).toBeDisabled();
  await expectNoSidewaysScroll(page);

  await page.getByRole('link', { name: 'Open in the editor' }).click();
  await unfold(page, 'Match details');
  await page.getByLabel('Court').fill('Glass');
  await saveWith(page, 'Save');
  expect(await summary()).toBe('');

  await tab(page, 'Desk');
  await page.getByLabel('Keep as a draft').uncheck();
  await button(page, 'Publish 1 match').click();
  await expect.poll(summary).toBe('Unfinished');

  await tab(page, 'Articles');
  await page.getByRole('link', { name: 'New article' }).click();
  await page.getByRole('textbox', { name: 'Headline' }).fill('Not ready');
  await saveWith(page);
  await expect(bar(page)).toHaveText(PRIVATE);
});
