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
  await owner.importCsv('1 Ann One\n2 Bea Two', '?as=ranking&date=2024-04-29');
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

/** Set up in the page by `watchPage`, since asking from outside takes many times as long. */
declare const watched: { isTrying: boolean; shown(): string; untilStill(): Promise<string> };
declare const noteAction: () => void;

function watchPage() {
  const STILL_MS = 30;
  const STATES = ['label', 'expanded', 'pressed', 'checked', 'selected', 'disabled'];
  let calls = 0;
  const watched = {
    isTrying: false,
    shown() {
      const fields = [...document.querySelectorAll<any>('a, button, input, select, textarea')];
      const states = fields
        .filter((field) => field.checkVisibility())
        .map((field) => [
          ...['href', 'value', 'checked', 'disabled'].map((name) => field[name]),
          ...STATES.map((name) => field.getAttribute(`aria-${name}`)),
        ]);
      return [location.href, document.body.innerText, ...states].join('\n');
    },
    async untilStill() {
      let [before, now] = ['', watched.shown()];
      while (now !== before || calls > 0 || document.querySelector('.writing [aria-busy]')) {
        const wasCalling = calls > 0;
        await new Promise((resolve) => setTimeout(resolve, STILL_MS));
        [before, now] = [wasCalling ? '' : now, watched.shown()];
      }
      return now;
    },
  };
  Object.assign(window, { watched });
  addEventListener('invalid', () => noteAction(), true);

  // Not `page.route`, which turns the cache off and so makes every arrival load all the code anew.
  const send = window.fetch;
  window.fetch = async (address, init) => {
    const isWrite = (init?.method ?? 'GET') !== 'GET' || `${address}`.includes('/deleteMatch/');
    // A write counts and is then dropped, so that each control meets the same archive.
    if (isWrite && watched.isTrying) {
      noteAction();
      throw new TypeError('Failed to fetch');
    }
    // Each arrival starts afresh, so the server must not offer what an earlier tap typed.
    if (!isWrite && `${address}`.endsWith('/api/typing')) return Response.json([]);
    calls++;
    try {
      const response = await send(address, init);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      calls--;
    }
  };
}

type Tap = (page: Page) => Promise<unknown>;

const pasteAndReview: Tap = async (page) => {
  await page.getByLabel('Paste results and order of play').fill('Ann One bt Cat Three 3-0');
  await page.getByRole('link', { name: 'Review', exact: true }).tap();
};

test('every link and button of every admin screen does something', async ({ page }) => {
  test.setTimeout(600_000);
  let hasActed = false;
  const noteAction = () => void (hasActed = true);
  page.on('download', noteAction).on('filechooser', noteAction).on('popup', noteAction);
  page.on('dialog', (question) => question.dismiss().then(noteAction));
  await page.exposeFunction('noteAction', noteAction);
  await page.addInitScript(watchPage);
  const shown = () => page.evaluate(() => watched.shown());
  const untilStill = () => page.evaluate(() => watched.untilStill());
  const setTrying = (is: boolean) => page.evaluate((is) => void (watched.isTrying = is), is);

  await openAdmin(page, site.owner);
  await expect(page.getByRole('navigation', { name: 'Admin' })).toBeVisible();
  const storage = await page.evaluate(() => ({ ...localStorage }));
  await page.addInitScript((kept) => {
    localStorage.clear();
    sessionStorage.clear();
    Object.assign(localStorage, kept);
  }, storage);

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
    const [address, before] = [page.url(), await shown()];
    /** Going back or loading the screen is far quicker than starting again, if it gives the same view. */
    async function comeBack() {
      if (page.url() !== address) await page.goBack();
      if ((await untilStill()) === before) return;
      await page.goto(address);
      await controls(page).first().waitFor();
      if ((await untilStill()) !== before) await arriveBy(way);
    }
    for (const [index, name] of names.entries()) {
      await comeBack();
      const tap: Tap = (on) => controls(on).nth(index).tap();
      const untapped = await shown();
      await setTrying(true);
      hasActed = false;
      await tap(page);
      const hasChanged = async () => hasActed || (await shown().catch(() => '')) !== untapped;
      await expect
        .poll(hasChanged, { timeout: 3_000, intervals: [20, 100] })
        .toBe(true)
        .catch(() => dead.push(`${screen}: ${name}`));
      // A page that is being left can no longer be told.
      await setTrying(false).catch(() => page.waitForLoadState());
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
