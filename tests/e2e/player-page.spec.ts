import { expect, test, type Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { addSeededDraw } from '../support/seeded-draw.ts';
import { startSite, type Site } from '../support/site.ts';

const FIELD = ['Ann One', 'Beatrice Two', 'Cat Three', 'Dee Four'];

let site: Site;

test.describe.configure({ mode: 'serial' });
test.use({ viewport: { width: 390, height: 800 }, reducedMotion: 'reduce' });

test.beforeAll(async () => {
  site = await startSite();
  const { owner } = site;
  for (const name of FIELD) await owner.addPlayer({ name, gender: 0 });
  // A result dated in the future is fresh.
  for (const year of [2021, 2022, 2023, 2039]) {
    const tier = year < 2023 ? 'Challenger 10' : 'Gold';
    const event = { name: `Harbour Open ${year}`, tier, tFormat: '8', end_date: `${year}-06-10` };
    const { tourn_id } = await owner.addTournament(event);
    const [through, out] = year === 2022 ? ['dee-four', 'ann-one'] : ['ann-one', 'dee-four'];
    for (const [rndName, winner, id_name_two] of [
      ['Semi Final', through, out],
      ['Semi Final', 'beatrice-two', 'cat-three'],
      ['Final', through, 'beatrice-two'],
    ]) {
      const result = { winner, score: '11-8, 9-11, 11-7, 11-6' };
      await owner.addMatch({ tourn_id, rndName, id_name_one: winner, id_name_two, result });
    }
  }
  await addSeededDraw(owner, 12);
  await owner.untilLive();
});
test.afterAll(() => site.stop());

async function openPlayer(page: Page, name: string) {
  await page.goto(site.url);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Players' }).click();
  await page.locator('#women').getByRole('link', { name }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
}

const figure = (page: Page, label: string) => page.locator('dl > div', { hasText: label });
const asRead = { useInnerText: true };

test('with no rank or biography, a page leads with the record, whose fresh final waits for the switch', async ({
  page,
}) => {
  await openPlayer(page, 'Ann One');
  const marks = page.getByRole('link', { name: /^(Won|Lost) v / });
  await expect(page.getByRole('term')).toHaveText(['Won–lost', 'Titles']);
  await expect(figure(page, 'Won–lost')).toContainText('5–1', asRead);
  await expect(marks).toHaveText(['W', 'W', 'L', 'W', 'W', 'W']);
  await expect(page.getByText('The record as it stood this morning.')).toBeVisible();
  await expect(
    page.getByText('Seed 1 · Opponent to be decided').filter({ visible: true }),
  ).toHaveCount(1);
  await expectAccessible(page);

  await page.getByLabel('Show results').check();
  await expect(figure(page, 'Won–lost')).toContainText('6–1', asRead);
  await expect(marks).toHaveCount(7);
  await expectNoSidewaysScroll(page);
});

test('a rank states its day, the browser updates the age, and a rival leads to a comparison', async ({
  page,
}) => {
  const { owner } = site;
  const biography = { born: '2000-03-01', height_cm: 168, hand: 'left', style: 'Volleys early.' };
  await owner.addPlayer({ id_name: 'ann-one', name: 'Ann One', ...biography });
  for (const [date, rank] of [
    ['2023-05-01', 2],
    ['2024-05-01', 4],
  ] as const) {
    const entries = [
      { id_name: 'beatrice-two', rank: 1 },
      { id_name: 'ann-one', rank },
      { id_name: 'dee-four', rank: 12 },
      { id_name: 'eve-fifteen', rank: 15 },
    ];
    await owner.post('/api/rankings', { draw: 'women', date, entries });
  }
  await owner.untilLive();
  await page.clock.setFixedTime('2041-03-01T12:00:00Z');
  await page.emulateMedia({ colorScheme: 'dark' });
  await openPlayer(page, 'Ann One');
  await expect(figure(page, 'World rank').locator('dd')).toHaveText(['4', 'on 1 May 2024']);
  await expect(figure(page, 'Age').locator('dd')).toHaveText(['41', 'years']);
  await page.getByLabel('Show results').check();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: /^Won v Beatrice Two · Harbour Open 2023/ }).click();
  await expect(page.getByText('World No 2', { exact: true })).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: 'Compare with Dee Four' }).click();
  await expect(page).toHaveURL(/\/compare\/?\?a=ann-one&b=dee-four$/);
});

test('a figure opens its matches, and the filters narrow them and keep a fresh final back', async ({
  page,
  browser,
}) => {
  await openPlayer(page, 'Ann One');
  const results = page.locator('#results');
  const [rows, tally] = [results.getByRole('listitem'), results.getByRole('status')];
  await page
    .getByRole('row', { name: /^Top 10/ })
    .getByRole('link', { name: '1–0' })
    .click();
  await expect(rows).toHaveText([/Final\s*v Beatrice Two\s*No\s1\s*Won/]);
  await expect(tally).toBeInViewport();
  await expect(tally).toHaveText('Won 1, lost 0.', asRead);

  await results.getByLabel('Tier').selectOption('Challenger');
  await expect(tally).toHaveText('No match here fits these filters.', asRead);
  await results.getByLabel('Opponent’s rank').selectOption('');
  await expect(tally).toHaveText('Won 2, lost 1.', asRead);
  await rows.first().getByRole('link').click();
  await expect(page).toHaveURL(/preview/);
  await page.goBack();
  await expect(rows).toHaveCount(3);

  await results.getByRole('button', { name: 'Clear filters' }).click();
  await figure(page, 'Titles').getByRole('link').click();
  await expect(tally).toHaveText('Won 2, lost 0.', asRead);
  await page.getByLabel('Show results').check();
  await expect(tally).toHaveText('Won 3, lost 0.', asRead);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(`${site.url}/players/ann-one`);
  await plain.getByRole('row', { name: /^2021/ }).getByRole('link', { name: '2–0' }).click();
  await expect(plain.getByRole('heading', { name: 'Harbour Open 2021' })).toBeInViewport();
  await expect(plain.getByRole('combobox')).toHaveCount(0);
  await plain.close();
});
