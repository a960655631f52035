import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { actAsSafari16 } from '../support/safari.ts';
import { startSite, type Site } from '../support/site.ts';

const MARKED_UP = 'Cat <b>Three';

let site: Site;
test.beforeAll(async () => {
  test.setTimeout(150_000);
  site = await startSite({ SITE_URL: 'http://localhost/squash' });
  const { owner } = site;
  const add = async (name: string, more = {}) =>
    (await owner.addPlayer({ name, gender: 0, country: 'WAL', ...more })).id_name;
  const biography = {
    born: '1999-01-02',
    height_cm: 168,
    hand: 'left',
    style: 'Volleys <i>early.',
  };
  const [ann, bea, cat] = [
    await add('Ann One', biography),
    await add('Bea Two'),
    await add(MARKED_UP),
  ];
  const [dan, eli] = [await add('Dan Four', { gender: 1 }), await add('Eli Five', { gender: 1 })];
  const finals = [
    ['2020-03-05', cat, bea],
    ['2020-06-05', dan, eli],
    ['2020-09-05', bea, ann],
    ['2020-11-05', ann, cat],
    ['2044-05-05', ann, bea],
  ];
  for (const [end_date, id_name_one, id_name_two] of finals) {
    const name = `Open of ${end_date.slice(0, 7)}`;
    const { tourn_id } = await owner.addTournament({ name, tFormat: '8', end_date });
    const result = { winner: id_name_one, status: 'played', score: '11-8, 9-11, 11-4, 11-6' };
    await owner.addMatch({ tourn_id, rndName: 'Final', id_name_one, id_name_two, result });
  }
  const entries = [bea, ann].map((id_name, n) => ({ id_name, rank: n + 1, points: 1500 - n }));
  await owner.post('/api/rankings', { draw: 'women', date: '2020-12-01', entries });
  await owner.untilLive();
});
test.afterAll(() => site?.stop());
test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, actionTimeout: 10_000 });

async function openFromFooter(page: Page, name: string) {
  await page.route('**/api/**', (route) => route.abort());
  await page.goto(`${site.url}/squash/about`);
  await page.getByRole('contentinfo').getByRole('link', { name }).tap();
}

async function choose(page: Page, box: string, typed: string) {
  await page.getByLabel(box).fill(typed);
  await page.locator('.offers button').tap();
}

test('a reader taps from the ratings to a comparison, changes it, and goes Back', async ({
  page,
}) => {
  await actAsSafari16(page);
  await page.clock.setFixedTime('2044-05-06T12:00Z');
  await openFromFooter(page, 'Ratings');
  const women = page.getByRole('table', { name: 'Women’s ratings' });
  await expect(women.getByRole('link')).toHaveCount(3);
  await expect(women).toContainText(MARKED_UP);
  await expect(page.getByText('After play on 5 November 2020')).toBeVisible();
  await expect(page.getByText('After play on 5 May 2044')).toHaveCount(0);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('main').getByRole('link', { name: 'World rankings' }).tap();
  const ranked = page.getByRole('table', { name: 'Women’s world rankings' });
  await expect(ranked.getByRole('link')).toHaveText(['Bea Two', 'Ann One']);

  await page.getByRole('link', { name: 'Compare two players' }).tap();
  await choose(page, 'First player', 'ann');
  await expect(page.locator('#status')).toHaveText('Choose a player to set beside Ann One.');
  await choose(page, 'Second player', 'two');
  await expect(page).toHaveURL(/\/squash\/compare\/?\?a=ann-one&b=bea-two$/);
  const shown = page.locator('#comparison');
  await expect(shown).toContainText(/\d+% Ann One/);
  await expect(shown).toContainText('Volleys <i>early.');
  await expect(shown.getByRole('row', { name: /World rank/ })).toContainText(/No 2.*No 1/);
  const outcomes = shown.locator('.outcome:visible');
  await expect(outcomes).toHaveText([/^Bea Two\s11-8/], { useInnerText: true });
  await expect(page.getByText('They are level at 1–1')).toBeHidden();
  await page.getByRole('switch').tap();
  await expect(page.getByText('They are level at 1–1')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await choose(page, 'Second player', 'cat');
  await expect(page.locator('#status')).toHaveText(`Ann One v ${MARKED_UP}`);
  await choose(page, 'Second player', 'dan');
  await expect(shown).toContainText('tours never meet');
  await page.goBack();
  await page.goBack();
  await expect(page.getByLabel('Second player')).toHaveValue('Bea Two');
  await shown.getByRole('link', { name: 'Open of 2020-09' }).tap();
  await expect(page).toHaveURL(/\/squash\/preview\//);
  await page.goBack();
  await expect(page.locator('#status')).toHaveText('Ann One v Bea Two');
});

test('a shared link with a slip says so, and a lost file can be fetched again', async ({
  page,
}) => {
  await page.route('**/players/bea-two.json', (route) => route.abort(), { times: 1 });
  await page.goto(`${site.url}/squash/compare?a=ann-one&b=<b>nobody`);
  const status = page.locator('#status');
  await expect(status).toContainText('No player here goes by “<b>nobody”');
  await page.getByLabel('Second player').fill('zzz');
  await expect(page.getByText('No player here has that name.')).toBeVisible();
  await choose(page, 'Second player', 'ann');
  await expect(status).toContainText('That is Ann One twice');
  await page.getByLabel('Second player').fill('bea');
  await page.keyboard.press('Enter');
  await expect(status).toContainText('did not load');
  await page.getByRole('button', { name: 'Try again' }).tap();
  await expect(status).toHaveText('Ann One v Bea Two');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the comparison leads to the ratings, which read in full', async ({ page }) => {
    await openFromFooter(page, 'Compare');
    await page.getByRole('main').getByRole('link', { name: 'ratings' }).tap();
    await expect(page.locator('#men tbody a')).toHaveText(['Dan Four', 'Eli Five']);
  });

  test('a figure in the statistics opens its matches, and a fresh title waits for the switch', async ({
    page,
  }) => {
    await openFromFooter(page, 'Statistics');
    await page.getByRole('link', { name: 'Women', exact: true }).tap();
    const titles = page.locator('.leaders:visible', { hasText: 'Most titles' });
    const ann = titles.locator('a:visible', { hasText: /^\s*1\s*Ann One/ });
    await expect(ann.locator('strong')).toHaveText('1');
    await page.getByRole('switch').tap();
    await expect(ann.locator('strong')).toHaveText('2');
    await ann.tap();
    // Until the styles arrive, both sides of the switch have the link.
    await page
      .getByRole('link', { name: `v ${MARKED_UP}` })
      .last()
      .tap();
    await expect(page).toHaveURL(/\/squash\/preview\/.*2020-11-05/);
  });
});
