import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { startSite, type Site } from '../support/site.ts';

let site: Site;
test.beforeAll(async () => {
  site = await startSite();
  const { owner } = site;
  const dates = { start_date: '2030-05-01', end_date: '2030-05-03' };
  await owner.addTournament({ tourn_id: 7, name: 'Tap Open', tFormat: '8', ...dates });
  await owner.importCsv(
    [
      'round,date,player_one,player_two,winner,score',
      'QF,2030-05-01,Ann One,Bea Two,Ann One,"11-4, 11-5, 11-6"',
      'QF,2030-05-01,Eve Five,Fay Six,,',
      'SF,2030-05-02,Ann One,Cat Three,,',
    ].join('\n'),
    '?tourn_id=7&draw=women',
  );
  await owner.importCsv('1 Ann One\n2 Bea Two', '?as=ranking&date=2030-04-29');
  await owner.untilLive();
  const [played, unwanted] = await owner.get('/api/service.php/getMatches/7');
  await owner.deleteMatch(unwanted.id);
  await owner.post('/api/pservice.php/improStatement/add', { match_id: played.id, text: 'A slip' });
  await owner.post('/api/articles', { title: 'A tap apart', body: 'Words.' });
  await owner.post('/api/backups');
  await owner.untilLive();
});
test.afterAll(() => site?.stop());
test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, actionTimeout: 10_000 });

const controls = (page: Page) =>
  page
    .getByRole('main')
    .locator('a, button, summary')
    .filter({ visible: true })
    .and(page.locator(':not([aria-current], :disabled, [aria-disabled=true])'));

/** All the forms of one kind of record count as one screen, and the form for a new one as another. */
const screenOf = (page: Page) =>
  new URL(page.url()).pathname.replace(/^(\/admin\/[^/]+)\/(?!0$)[^/]+/, '$1/:id');

const shown = async (page: Page) => page.url() + (await page.locator('body').ariaSnapshot());

type Tap = (page: Page) => Promise<unknown>;

const pasteAndReview: Tap = async (page) => {
  await page.getByLabel('Paste results and order of play').fill('Ann One bt Cat Three 3-0');
  await page.getByRole('link', { name: 'Review', exact: true }).tap();
};

test('every link and button of every admin screen does something', async ({ page }) => {
  test.setTimeout(600_000);
  let isTrying = false;
  let hasActed = false;
  let calls = 0;
  const noteAction = () => void (hasActed = true);
  page.on('download', noteAction).on('filechooser', noteAction).on('popup', noteAction);
  page.on('dialog', (question) => question.dismiss().then(noteAction));
  await page.exposeFunction('noteAction', noteAction);
  await page.addInitScript('addEventListener("invalid", () => noteAction(), true)');
  // A write counts and is then dropped, so that each control meets the same archive.
  await page.route('**/api/**', async (route) => {
    const request = route.request();
    const isWrite = request.method() !== 'GET' || request.url().includes('/deleteMatch/');
    if (isTrying && isWrite) return route.abort().then(noteAction);
    calls++;
    await route.continue();
    await request.response().catch(() => null);
    calls--;
  });

  async function untilStill() {
    for (let before = '', now = await shown(page); now !== before || calls > 0;) {
      await page.waitForTimeout(40);
      [before, now] = [now, await shown(page)];
    }
  }

  await openAdmin(page, site.owner);
  await expect(page.getByRole('navigation', { name: 'Admin' })).toBeVisible();
  const storage = await page.evaluate(() => ({ ...localStorage }));
  await page.addInitScript((kept) => {
    localStorage.clear();
    sessionStorage.clear();
    Object.assign(localStorage, kept);
  }, storage);
  // Each arrival starts afresh, so the server must not offer what an earlier tap typed.
  await page.route('**/api/typing', (route) =>
    route.request().method() === 'GET' ? route.fulfill({ json: [] }) : route.continue(),
  );

  async function arriveBy(taps: Tap[]) {
    await page.goto(`${site.url}/admin`);
    await page.getByRole('article').first().waitFor();
    await untilStill();
    for (const tap of taps) await tap(page).then(untilStill);
  }

  const ways = new Map<string, Tap[]>([
    ['/admin', []],
    ['/admin/paste', [pasteAndReview]],
  ]);
  const dead: string[] = [];
  for (const [screen, way] of ways) {
    await arriveBy(way);
    const names = await controls(page).allInnerTexts();
    const [address, before] = [page.url(), await shown(page)];
    for (const [index, name] of names.entries()) {
      // Going back is far quicker than starting again, where it gives the same view.
      if (page.url() !== address) await page.goBack().then(untilStill);
      if ((await shown(page)) !== before) await arriveBy(way);
      const tap: Tap = (on) => controls(on).nth(index).tap();
      const untapped = await shown(page);
      [isTrying, hasActed] = [true, false];
      await tap(page);
      const hasChanged = async () => hasActed || (await shown(page).catch(() => '')) !== untapped;
      await expect
        .poll(hasChanged, { timeout: 3_000, intervals: [20, 100] })
        .toBe(true)
        .catch(() => dead.push(`${screen}: ${name}`));
      isTrying = false;
      const reached = screenOf(page);
      if (reached.startsWith('/admin') && !ways.has(reached)) ways.set(reached, [...way, tap]);
    }
  }

  expect(dead).toEqual([]);
  const forms = ['tournaments', 'players', 'articles'].flatMap((list) => [
    list,
    `${list}/0`,
    `${list}/:id`,
  ]);
  const others =
    'draw insert/0 update/:id matches more rankings rankings/:id inbox trash site data publishing'.split(
      ' ',
    );
  expect([...ways.keys()]).toEqual(
    expect.arrayContaining([...forms, ...others].map((screen) => `/admin/${screen}`)),
  );
});
