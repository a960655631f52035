import { expect, test, type Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { addSeededDraw } from '../support/seeded-draw.ts';
import { startSite, type Site } from '../support/site.ts';
import { VENUE_ZONE, venueDay } from '../support/venue-day.ts';

const PHONE = { width: 390, height: 844 };
const COUNTRIES = ['EGY', 'ENG', 'NZL', 'FRA', 'USA'];

let site: Site;
let opener: { id: number; name_one: string; id_name_one: string };

test.describe.configure({ mode: 'serial' });
test.use({ viewport: PHONE, reducedMotion: 'reduce' });

test.beforeAll(async () => {
  site = await startSite();
  const { owner } = site;
  const { tourn_id } = await addSeededDraw(owner, 32);
  const dates = { start_date: venueDay(0), end_date: venueDay(4), time_zone: VENUE_ZONE };
  await owner.addTournament({
    tourn_id,
    name: 'Open of 32',
    tFormat: '32',
    ...dates,
    tier: 'Gold',
    prize_money: '$100,000',
    venue: 'Placeholder Hall',
    holders: { women: 'Ann One' },
  });
  const { matches } = await owner.get('/api/snapshot');
  opener = matches[0];
  for (const [index, { id, name_one, id_name_one }] of matches.entries()) {
    await owner.addMatch({
      id,
      date_time: `${venueDay(0)} ${12 + (index >> 1)}:${index % 2 ? 30 : '00'}:00`,
      predictionString: `${name_one} 3-1`,
      country_one: COUNTRIES[index % 5],
      country_two: COUNTRIES[(index + 2) % 5],
      ...(index < 2 && { result: { winner: id_name_one, score: '11-5, 9-11, 11-5, 11-7' } }),
    });
  }
  const next = (await owner.get('/api/snapshot')).matches.find(
    ({ rndName }) => rndName === 'Round 2',
  );
  await owner.addMatch({ id: next.id, date_time: `${venueDay(1)} 18:00:00` });
  await owner.post('/api/articles', {
    title: 'A placeholder draw',
    body: 'Words.',
    tourn_id,
    tells_results: false,
  });
  await owner.untilLive();
});
test.afterAll(() => site.stop());

async function openTournament(page: Page) {
  await page.goto(site.url);
  await page.locator('main a[href$="/open-of-32"]').first().click();
}

async function openDay(page: Page) {
  await openTournament(page);
  await page.getByRole('link', { name: 'The day’s page' }).click();
  await expect(page).toHaveURL(new RegExp(`/day/${venueDay(0)}`));
}

const rows = (page: Page) => page.locator('[data-match]:visible');

test('a day’s 16 matches take at most three screens, with picks and then results', async ({
  page,
}) => {
  await openDay(page);
  await expect(rows(page)).toHaveCount(16);
  const last = (await rows(page).last().boundingBox())!;
  const ninth = (await rows(page).nth(8).boundingBox())!;
  expect(last.y + last.height).toBeLessThanOrEqual(3 * PHONE.height);
  expect(last.y + last.height - ninth.y).toBeLessThanOrEqual(PHONE.height);
  const first = rows(page).first();
  await expect(first).toContainText(`Our pick: ${opener.name_one} 3-1`);
  await expect(first.getByRole('img', { name: 'Egypt' })).toBeVisible();
  await expect(first.locator('.points:visible')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'A placeholder draw' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await expect(page.getByRole('link', { name: /^Next day.*gives results away/ })).toBeVisible();

  await page.getByLabel('Show results').check();
  await expect(first.locator('.points:visible')).toHaveText([/11\s*9\s*11\s*11/, /5\s*11\s*5\s*7/]);
  await page.getByRole('link', { name: /^Next day/ }).click();
  await expect(rows(page)).toHaveCount(1);
  await page.getByRole('link', { name: /^Previous day/ }).click();
  await expect(rows(page)).toHaveCount(16);
});

test('a pick changed in a save shows on the day’s page', async ({ page }) => {
  const { matches } = await site.owner.get('/api/snapshot');
  const { id, name_two } = matches.find(({ result, pick }) => pick && !result);
  await site.owner.addMatch({ id, predictionString: `${name_two} 3-2` });
  await site.owner.untilLive();
  await openDay(page);
  await expect(page.locator(`[data-match="${id}"]:visible`)).toContainText(
    `Our pick: ${name_two} 3-2`,
  );
  expect(await (await fetch(`${site.url}/today`)).text()).toContain(`${name_two} 3-2`);
});

test('a tournament’s tabs work without scripts, and its bracket stops at today', async ({
  browser,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false, viewport: PHONE });
  await openTournament(page);
  await expect(page.getByText('Placeholder Hall')).toBeVisible();
  await expect(rows(page)).toHaveCount(16);
  await expect(page.locator('.sessions > label:visible')).toHaveCount(1);

  await page.getByRole('link', { name: 'Bracket', exact: true }).click();
  await expect(rows(page)).toHaveCount(0);
  const secondRound = page.locator('.bracket:visible .round').nth(1);
  await expect(secondRound.getByText(' or ').first()).toBeVisible();
  await expect(secondRound.getByRole('link')).toHaveCount(0);
  await page.getByLabel('Show results').check();
  await expect(secondRound.getByRole('link')).toContainText(opener.name_one);
  await page.getByRole('link', { name: 'Matches', exact: true }).click();
  await page.locator('.sessions > label').last().click();
  await expect(rows(page)).toHaveCount(1);
  await page.close();
});

test('the calendar has the tournament this week, and subscriptions to its matches', async ({
  page,
}) => {
  await page.goto(site.url);
  await expect(page.getByRole('heading', { name: 'The archive' })).toHaveCount(0);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Calendar' }).click();
  await expect(page.locator('section', { hasText: 'This week' })).toContainText(
    /Under way\s*Gold\s*Open of 32/,
  );
  await expectAccessible(page);
  const season = await page
    .getByRole('main')
    .getByRole('link', { name: /^Subscribe/ })
    .getAttribute('href');
  const hers = `${site.url}/calendars/players/${opener.id_name_one}.ics`;
  for (const address of [season!.replace('webcal', 'http'), hers]) {
    const response = await fetch(address);
    expect(response.headers.get('content-type')).toContain('text/calendar');
    expect(await response.text()).toContain(`UID:match-${opener.id}@`);
  }
});

test('a tournament opens at its top, with the skip link unseen', async ({ page }) => {
  await openTournament(page);
  await expect(rows(page)).toHaveCount(16);
  expect(await page.evaluate('scrollY')).toBe(0);
  await expect(page.getByRole('link', { name: 'Skip to content' })).toHaveCSS('opacity', '0');
});

test('axe finds nothing on any of a tournament’s tabs in the dark', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openTournament(page);
  for (const name of ['Chances', 'Bracket', 'Matches']) {
    await page.getByRole('link', { name, exact: true }).click();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }
});
