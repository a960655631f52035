import { readFileSync } from 'node:fs';
import { playerPath } from '../../src/site/page-urls.ts';
import { expect, test } from '../support/fixtures.ts';
import { snapshotOf } from '../support/pages.ts';
import { actAsSafari16, newerInScript } from '../support/safari.ts';
import { startSite, type Site } from '../support/site.ts';

const PASSWORD = 'a password for an old phone';

let site: Site;
test.beforeAll(async () => {
  site = await startSite({ OWNER_PASSWORD: PASSWORD });
  const { owner } = site;
  const dates = { start_date: '2030-05-01', end_date: '2030-05-03' };
  const { tourn_id } = await owner.addTournament({ name: 'Old Open', tFormat: '8', ...dates });
  for (const name of ['Eve Five', 'Fay Six']) await owner.addPlayer({ name, gender: 0 });
  await owner.addMatch({
    tourn_id,
    rndName: 'Final',
    id_name_one: 'eve-five',
    id_name_two: 'fay-six',
  });
  await owner.untilLive();
});
test.afterAll(() => site?.stop());
test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, actionTimeout: 10_000 });

/** These pages, and every script and stylesheet that they can come to load. */
async function filesFrom(...paths: string[]) {
  const files = new Map<string, string>();
  const queue = new Set(paths);
  for (const path of queue) {
    const text = await (await fetch(site.url + path)).text();
    files.set(path, text);
    for (const [, name] of text.matchAll(/(?:_astro|["'`]\.)\/([\w.-]+\.(?:js|css))\b/g)) {
      queue.add(`/_astro/${name}`);
    }
  }
  return files;
}

async function visitorsPages() {
  const { matches, tournaments, players } = await snapshotOf(site.url);
  const records = [matches[0].url, tournaments[0].url, playerPath(players[0].id_name)];
  return [
    '/',
    '/search',
    '/ratings',
    '/stats',
    '/compare',
    '/record',
    '/404.html',
    '/debug',
    ...records,
  ];
}

/** Code in libraries that only looks too new. */
const HARMLESS = [
  // React, inside a `try`.
  /\.startViewTransition\(\{update/g,
  // fflate, which asks first.
  /Error\.captureStackTrace&&Error\.captureStackTrace\(/g,
  // Luxon's own methods.
  /abutsStart\(\w+\)\?\[\w+,\w+\.union\(|this\.intersection\(/g,
  // ProseMirror's own methods, and two of the browser's that it asks for first.
  /this\.(?:addElement|sync)\(|\.domSel\.sync\(/g,
  /if\(!?\w+\.(caretPositionFromPoint|getComposedRanges)\).{0,30}\.\1\(/g,
  // The router's pattern for an optional part, which `route.ts` never asks for.
  /\(\?<\$1>\(\?<=\/\)/g,
];

function newerIn(files: Map<string, string>, allowed: string[] = []) {
  return [...files]
    .filter(([path]) => !path.endsWith('.css'))
    .flatMap(([path, text]) =>
      newerInScript(HARMLESS.reduce((rest, pattern) => rest.replace(pattern, ''), text))
        .filter((name) => !allowed.includes(name))
        .map((name) => `${name} in ${path}`),
    );
}

test('the check knows what is newer than Safari 16', () => {
  const newer = 'URL.canParse(a);b.union(c);d.keys().map(e);AbortSignal.any(f);/(?<=g)/';
  expect(newerInScript(newer)).toEqual(
    expect.arrayContaining([
      'URL.canParse',
      'union',
      'AbortSignal.any',
      'iterator helper: .keys().map(',
      'lookbehind: (?<=g)/',
    ]),
  );
  expect(newerInScript('a.toSorted().at(0);Object.hasOwn(b,c);structuredClone(d)')).toEqual([]);
});

test('no script of a visitor’s is too new', async () => {
  const files = await filesFrom(...(await visitorsPages()));
  expect([...files.keys()].join()).toMatch(/ReaderActions\./);
  expect(newerIn(files)).toEqual([]);
});

test('the admin has a polyfill for all that is too new', async () => {
  const polyfills = readFileSync('src/islands/admin/polyfills.ts', 'utf8');
  const supplied = [...polyfills.matchAll(/core-js\/es\/(\w+)\/([\w-]+)/g)].flatMap(
    ([, owner, file]) => {
      const member = file.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
      return [member, `${owner[0].toUpperCase()}${owner.slice(1)}.${member}`];
    },
  );
  const files = await filesFrom('/admin');
  expect([...files.values()].join()).toContain('Save tournament');
  expect(newerIn(files, supplied)).toEqual([]);
});

test('no style rests on nesting, a range query or a mixed colour alone', async () => {
  const files = await filesFrom('/admin', ...(await visitorsPages()));
  const sheets = [...files].flatMap(([path, text]) =>
    path.endsWith('.css') ? text : (text.match(/<style.*?<\/style>/gs) ?? []),
  );
  // A condition may ask about anything, and a mixed colour behind one has its fallback.
  const css = sheets.join('').replace(/@supports (?:\(color:color-mix.*?\}\}|[^{]*)/g, '');
  expect(css).toContain('.admin');
  const tooNew = /@media[^{]*[<>]|[{};]&|color-mix\(|light-dark\(|\(from |@scope|@starting-style/g;
  expect(css.match(tooNew)).toBeNull();
});

test('without the newer APIs, the owner can tap through the admin and a reader the site', async ({
  page,
}) => {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const follow = (name: string | RegExp) => page.getByRole('link', { name }).first().tap();
  const press = (name: string | RegExp) => page.getByRole('button', { name }).first().tap();
  const main = page.getByRole('main');
  await actAsSafari16(page);

  await page.goto(site.url);
  expect(await page.evaluate(() => ['groupBy' in Map, 'size' in new URLSearchParams()])).toEqual([
    false,
    false,
  ]);
  await follow('Search');
  await page.getByRole('searchbox').fill('five v six');
  await expect(page.locator('#found')).toHaveText('1 match');

  await page.locator('#results a').first().tap();
  await press('Suggest a correction');
  await main.getByRole('textbox').fill('A slip in the name');
  await press('Send');
  await expect(main).toContainText('Sent. Thank you.');

  await page.getByLabel('Menu', { exact: true }).tap();
  for (let taps = 0; taps < 3; taps++) await page.locator('.menu-brand').tap();
  await page.getByLabel('Password').fill(PASSWORD);
  await press('Login');
  await follow(/^Desk$/);

  await page
    .getByLabel('Paste results and order of play')
    .fill("Women's Quarter-Finals, 1 May\n18:00 Ann One v Bea Two");
  await follow(/^Review$/);
  await press('Confirm');
  await expect(page.getByRole('article', { name: 'Ann One v Bea Two' })).toBeVisible();

  await follow(/^Matches$/);
  await follow('Ann One v Bea Two');
  await page.getByLabel('Pick', { exact: true }).fill('Two 3-1');
  await page.getByLabel('Write-up', { exact: true }).fill('A **close** one.');
  await press(/^Save/);
  await expect(page.getByRole('status', { name: 'Saving' })).toContainText('All saved.');

  for (const screen of ['Tournaments', 'Players', 'Inbox', 'Trash', 'Site', 'Data', 'Publishing']) {
    await follow(/^More$/);
    await main.getByRole('link', { name: new RegExp(`^${screen} `) }).tap();
    await expect(main.getByRole('heading', { name: screen, exact: true })).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  expect(errors).toEqual([]);
});
