import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll, snapshotOf } from '../support/pages.ts';

test('a phone finds a match from the bar, by keyboard, and Back keeps it', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto('/about');
  await page.locator('.rail').getByRole('link', { name: 'Search' }).click();
  await expect(page.getByLabel('Player, tournament or match')).toBeFocused();
  await page.keyboard.type('farag v coll');
  await expect(page).toHaveURL(/\?q=farag\+v\+coll$/);
  await expect(page.locator('#found')).toHaveText(/^\d+ (or more )?matches$/);
  await expect(page.locator('#results')).not.toContainText(/\d-\d/);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Paul Coll');
  await page.goBack();
  await expect(page.locator('#results a').first()).toContainText('Ali Farag');
});

test('a long list grows on request, and typed markup stays text', async ({ page }) => {
  await page.goto('/search?q=2023');
  const rows = page.locator('#results section').last().getByRole('link');
  await expect(rows).toHaveCount(20);
  await page.getByRole('button', { name: 'More matches' }).click();
  await expect(rows.nth(20)).toBeFocused();
  await page.getByRole('searchbox').fill('<b>zzzz</b>');
  await expect(page.locator('#found')).toContainText('Nothing found for “<b>zzzz</b>”');
});

test('earlier years are fetched on request, and again after a failure', async ({ page }) => {
  const years: string[] = [];
  page.on('request', (request) => years.push(...(/matches\/\d+\.json/.exec(request.url()) ?? [])));
  await page.goto('/search?q=round');
  await expect(page.locator('#found')).toContainText('or more matches');
  expect(years).toHaveLength(1);

  const rows = page.locator('#results section').last().getByRole('link');
  const more = page.getByRole('button', { name: 'More matches' });
  await page.route('**/search/matches/*', (route) => route.abort());
  await expect(async () => {
    await more.click();
    await expect(page.locator('#found')).toContainText('did not load', { timeout: 200 });
  }).toPass();
  const listed = await rows.count();
  await page.unroute('**/search/matches/*');
  await more.click();
  await expect(rows.nth(listed)).toBeFocused();
  await expect(page.locator('#found')).toContainText('matches');
});

test('a failed index says so, and the next search tries again', async ({ page }) => {
  await page.route('**/search/records.json', (route) => route.abort(), { times: 1 });
  await page.goto('/search?q=farag');
  await expect(page.locator('#found')).toContainText('Search did not load');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.locator('#found')).toContainText('1 player');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('search leads to the lists', async ({ page }) => {
    await page.goto('/search');
    await expect(page.getByRole('main').getByRole('link')).toHaveText(['players', 'tournaments']);
  });
});

for (const saveData of [false, true]) {
  test(`intent fetches ${saveData ? 'nothing with Save-Data' : 'a public page, once'}`, async ({
    page,
  }) => {
    await page.addInitScript((saveData) => {
      Object.defineProperty(navigator, 'connection', { value: { saveData } });
      const fetched = (window['fetched'] = [] as string[]);
      const send = fetch;
      window.fetch = (url) => (fetched.push(new URL(`${url}`, document.URL).pathname), send(url));
    }, saveData);
    await page.goto('/about');
    const fetched = await page.evaluate(async () => {
      const intents = [
        ...['/api/health', '/admin/insert/0', '/s/1', '/feed.xml', '#main'].map((to) => [to]),
        ...[['/players'], ['/players'], ['/search', 'touchstart'], ['/record', 'mouseover']],
      ];
      for (const [href, type = 'focusin'] of intents) {
        const link = Object.assign(document.createElement('a'), { href });
        document.body.appendChild(link).dispatchEvent(new Event(type, { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      return window['fetched'];
    });
    expect(fetched).toEqual(saveData ? [] : ['/players', '/search', '/record']);
  });
}

test('a preview prints black on white, with no controls', async ({ page, starterUrl }) => {
  const { matches } = await snapshotOf(starterUrl);
  await page.goto(matches[0].url);
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.locator('.rail')).toBeHidden();
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.locator('h1')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('main > header, article > header').first()).toHaveCSS(
    'background-color',
    'rgba(0, 0, 0, 0)',
  );
});
