import type { Locator } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { startSite, type Site } from '../support/site.ts';

const PASSWORD = 'a password for the daily round';
const PAIRS = [
  ['Ann One', 'Bea Two'],
  ['Cat Three', 'Dee Four'],
  ['Eve Five', 'Fay Six'],
  ['Gia Seven', 'Hal Eight'],
  ['Ida Nine', 'Joy Ten'],
  ['Kim Eleven', 'Liz Twelve'],
  ['Meg Thirteen', 'Nia Fourteen'],
  ['Ola Fifteen', 'Pam Sixteen'],
];
const WINNERS = PAIRS.map(([winner]) => winner!);
const FIXTURES = [0, 2, 4, 6].map((index) => [WINNERS[index]!, WINNERS[index + 1]!] as const);
const PASTED = [
  "Women's Round 1, 1 May 2030",
  ...PAIRS.map(
    ([winner, loser]) => `${winner} (WAL) bt ${loser} (ENG) 11-8, 9-11, 11-4, 11-6 (48m)`,
  ),
  'Tickets on the door',
  "Women's Quarter-Finals, Thursday 2 May 2030",
  ...FIXTURES.map(([one, two], index) => `1${index + 2}:00 ${one} v ${two}`),
].join('\n');

let site: Site;
test.beforeAll(async () => {
  site = await startSite({ OWNER_PASSWORD: PASSWORD });
  await site.owner.addTournament({
    name: 'Round Open',
    tFormat: '16',
    start_date: '2030-05-01',
    end_date: '2030-05-04',
  });
});
test.afterAll(() => site?.stop());
test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test('eight results and four previews go live from a phone in at most 15 taps', async ({
  page,
  browser,
}) => {
  await page.goto(`${site.url}/admin`);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Login' }).tap();

  let taps = 0;
  async function tap(target: Locator) {
    taps++;
    await target.tap();
  }

  await tap(page.getByLabel('Paste results and order of play'));
  // The phone's own Paste button.
  taps++;
  await page.keyboard.insertText(PASTED);
  await tap(page.getByRole('link', { name: 'Review', exact: true }));
  await expect(page.getByText('Saves eight results and four fixtures.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Skipped lines' })).toContainText('Tickets');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await tap(page.getByRole('button', { name: 'Confirm' }));

  await expect(page.getByText('Saved eight results and four fixtures.')).toBeVisible();
  for (const [one, two] of FIXTURES) {
    const card = page.getByRole('article', { name: `${one} v ${two}` });
    await expect(card.getByRole('list', { name: 'Facts' })).toContainText(one);
    await tap(card.getByRole('button', { name: two }));
    await tap(card.getByRole('button', { name: '3-1' }));
  }
  await tap(page.getByRole('button', { name: 'Publish 4 matches' }));
  await expect(page.getByText('Saved 4 matches.')).toBeVisible();
  expect(taps).toBeLessThanOrEqual(15);

  await site.owner.untilLive();
  await expect(page.getByRole('status', { name: 'Publishing' })).toContainText('Live.');
  const [tournament] = await site.owner.get('/api/service.php/getTournaments');
  const visitor = await browser.newPage({ javaScriptEnabled: false });
  await visitor.goto(site.url + tournament.url);
  const pages = await site.owner.get(`/api/service.php/getMatches/${tournament.tourn_id}`);
  expect(pages).toHaveLength(12);
  for (const { url } of pages)
    await expect(visitor.locator(`a[href="${url}"]`).first()).toBeAttached();
  for (const { url, result, name_two } of pages) {
    await visitor.goto(site.url + url);
    const shown = result
      ? /11-8, 9-11, 11-4, 11-6/
      : new RegExp(`pick.*(${name_two}.{0,12}3.1|3.1.{0,12}${name_two})`, 'is');
    await expect(visitor.getByRole('main')).toContainText(shown);
  }
  await visitor.close();
});
