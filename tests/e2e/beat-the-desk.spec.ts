import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { PHONE } from '../support/menu.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { startSite, type Site } from '../support/site.ts';
import { VENUE_ZONE, venueDay } from '../support/venue-day.ts';

const DAY_MS = 86_400_000;
const tomorrow = venueDay(1);
let site: Site;
let tournament, players, first, second;

test.beforeAll(async () => {
  // A site of its own, so that this tournament is the home page's.
  site = await startSite();
  const { owner } = site;
  tournament = await owner.addTournament({
    name: 'Pick Open',
    start_date: tomorrow,
    end_date: tomorrow,
    time_zone: VENUE_ZONE,
  });
  players = [];
  for (const name of ['Ann One', 'Bea Two', 'Cat Three', 'Dee Four', 'Eve Five']) {
    players.push(await owner.addPlayer({ name, gender: 0, country: 'EGY' }));
  }
  const add = (place: number, time: string) =>
    owner.addMatch({
      tourn_id: tournament.tourn_id,
      rndName: 'Semi Final',
      id_name_one: players[place].id_name,
      id_name_two: players[place + 1].id_name,
      date_time: `${tomorrow} ${time}`,
      predictionString: `${players[place + 1].name} 3-1`,
    });
  first = await add(0, '18:00');
  second = await add(2, '19:00');
  await owner.untilLive();
});
test.afterAll(() => site?.stop());
test.use({ viewport: PHONE, hasTouch: true });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const rowOf = (page: Page, { id }) => page.locator(`[data-match="${id}"] > a`);

test('a followed player’s match comes first at home and on its day, until another tab lets go', async ({
  page,
  context,
}) => {
  const rows = page.locator('[data-players]');
  await page.goto(site.url);
  await expect(rows).toContainText(['Ann One', 'Cat Three']);
  await rowOf(page, second).tap();
  await button(page, 'Follow Dee Four').tap();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Home' }).tap();
  await expect(rows).toContainText(['Cat Three', 'Ann One']);
  await expectAccessible(page);
  await page.locator(`main a[href="/day/${tomorrow}"]`).first().tap();
  await expect(page).toHaveURL(/day/);
  await expect(rows).toContainText(['Cat Three', 'Ann One']);

  const other = await context.newPage();
  await other.goto(site.url + second.url);
  await other.locator('.contender').getByRole('link', { name: 'Dee Four' }).tap();
  await expect(other).toHaveURL(/players/);
  await other.getByRole('button', { name: 'Follow Dee Four', pressed: true }).tap();
  await expect(rows).toContainText(['Ann One', 'Cat Three']);
  await expect(page.getByText('Your players')).toBeHidden();
});

test('a pick cannot be made once the match has begun, nor kept where storage is blocked', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto(site.url);
  await rowOf(page, first).tap();
  const ann = button(page, players[0].name);
  await ann.tap();
  await expect(page.getByText('Your browser would not save that.')).toBeVisible();
  await expect(ann).toHaveAttribute('aria-pressed', 'false');

  await page.clock.setFixedTime(Date.now() + 3 * DAY_MS);
  await ann.tap();
  await expect(page.getByText('Picks are closed.')).toBeVisible();
  await expect(ann).toBeDisabled();
});

test('a link brings picks and follows to a browser that has its own', async ({ page }) => {
  const [ann, , cat, dee] = players;
  const record = page.locator('#yours');
  await page.goto(site.url + first.url);
  await button(page, ann.name).tap();
  await page.getByRole('link', { name: 'Next match' }).tap();
  await button(page, cat.name).tap();
  await button(page, 'Follow Dee Four').tap();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Home' }).tap();
  await page.getByRole('link', { name: 'Keep them with a link' }).tap();
  await button(page, 'Copy my link').tap();
  const link = await page.getByLabel('Your link').inputValue();

  await page.evaluate(() => localStorage.clear());
  await page.goto(site.url + second.url);
  await button(page, dee.name).tap();
  await page.goto(link.slice(0, -20));
  await expect(record).toContainText('That link is damaged or cut short');
  await page.goto(link);
  await expect(record).toContainText('The link has Cat Three to beat Dee Four.');
  await expect(page).toHaveURL(/#yours$/);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'Add to this browser').tap();
  await expect(record).toContainText('Added one pick and one followed player.');
  await expect(record.getByRole('link')).toHaveText([/^Dee Four to beat/, /^Ann One to beat/]);

  await page.goto(link);
  await expect(record).toContainText('This link has nothing to add');
  await record.getByRole('link', { name: 'Ann One to beat' }).tap();
  await expect(page.getByRole('button', { pressed: true })).toHaveText([ann.name]);
});

test('a reader picks two winners, changes one, and is scored beside us', async ({ page }) => {
  const [ann, bea, cat, , eve] = players;
  const calls: string[] = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await page.goto(site.url);
  await rowOf(page, first).tap();
  await button(page, bea.name).tap();
  await button(page, ann.name).tap();
  await expect(page.getByRole('button', { pressed: true })).toHaveText([ann.name]);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Next match' }).tap();
  await button(page, cat.name).tap();
  await page.getByRole('link', { name: 'Your record' }).tap();
  const record = page.locator('#yours');
  await expect(record.getByText('No result yet')).toHaveCount(2);

  await site.owner.addMatch({
    id: first.id,
    result: { winner: ann.id_name, score: '11-5, 11-5, 11-5' },
  });
  await site.owner.addMatch({ id: second.id, id_name_two: eve.id_name });
  await site.owner.untilLive();
  await page.reload();
  await expect(record).toContainText('Void: a player was replaced');
  await expect(record.getByText('Result hidden')).toBeVisible();
  await expect(record.getByText('1 of 1 right').first()).toBeHidden();
  await page.getByRole('switch').check();
  await expect(record.locator('dl:visible > div')).toContainText([
    /You.*1 of 1 right/,
    /Our picks.*0 of 1 right/,
    /The model.*of 1 right/,
  ]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await record.getByRole('link', { name: cat.name }).tap();
  await expect(page.getByText('A player was replaced, so your pick is void.')).toBeVisible();
  expect(calls).toEqual([]);
});

test('a follow outlasts a merge, and lifts a match from beyond the home page’s rows', async ({
  page,
}) => {
  const { owner } = site;
  const day = venueDay(0);
  const { tourn_id } = await owner.addTournament({
    name: 'Long Open',
    start_date: day,
    end_date: tomorrow,
    time_zone: VENUE_ZONE,
  });
  const ids: string[] = [];
  for (let n = 1; n <= 35; n++)
    ids.push((await owner.addPlayer({ name: `Gia Number${n}`, gender: 0 })).id_name);
  const add = (n: number) =>
    owner.addMatch({
      tourn_id,
      rndName: 'Round 1',
      id_name_one: ids[2 * n],
      id_name_two: ids[2 * n + 1],
      date_time: `${day} 12:${10 + n}`,
    });
  for (let n = 0; n < 16; n++) await add(n);
  const last = await add(16);
  await owner.post('/api/site', { pinned_tourn_id: tourn_id });
  await owner.untilLive();
  await page.goto(site.url + last.url);
  await button(page, 'Follow Gia Number34').tap();
  await owner.post('/api/players/merge', { keep: ids[34], remove: ids[33] });
  await owner.untilLive();

  const rows = page.locator('[data-players]:visible');
  await page.goto(site.url);
  await expect(rows).toHaveCount(17);
  await expect(rows.first()).toContainText('Gia Number35');
  await rows.first().getByRole('link').tap();
  await expect(button(page, 'Follow Gia Number35')).toHaveAttribute('aria-pressed', 'true');
  await page.locator('.contender').getByRole('link', { name: 'Gia Number35' }).tap();
  await expect(page).toHaveURL(/players/);
  await page.getByRole('button', { name: 'Follow Gia Number35', pressed: true }).tap();
  await page.goto(site.url);
  await expect(rows).toHaveCount(16);
  await expect(page.getByText('Your players')).toBeHidden();
});
