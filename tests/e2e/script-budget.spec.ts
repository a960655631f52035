import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { PATHS } from '../../src/site/paths.ts';
import { addressOfFile } from '../../src/views/route.ts';
import { ROUTES } from '../../src/views/routes.ts';
import { toSite } from '../../src/views/site.ts';
import { expect, test } from '../support/fixtures.ts';
import { servedBytes, snapshotOf } from '../support/pages.ts';
import { rankedName } from '../support/seeded-draw.ts';
import { startSite, type Site } from '../support/site.ts';

const BUDGET = 20_000;
const LARGER_BUDGETS = { [PATHS.search]: 90_000, [PATHS.compare]: 90_000 };
const OWNERS_PAGES: string[] = [PATHS.admin, PATHS.debug];

const isVisitorsPage = ({ pattern }) =>
  !OWNERS_PAGES.includes(pattern) &&
  ['.astro', '/index.astro'].some((ending) => existsSync(`src/pages${pattern}${ending}`));

/** Gives every route a page. The test fails for a route that has none. */
async function fill({ owner }: Site) {
  const day = new Date().toISOString().slice(0, 10);
  await owner.importCsv(
    'tournament,date,draw,round,winner,loser,score\n' +
      'Old Cup,2021-06-10,women,Final,Ann One,Bea Two,"11-5, 11-6, 11-7"',
  );
  // One more than a page of the ratings and the rankings holds.
  const names = Array.from({ length: 52 }, (_, index) => rankedName(index + 60));
  const rows = names
    .slice(0, 26)
    .map(
      (name, index) =>
        `Big Cup,2021-06-01,women,First round,${name},${names[index + 26]},"11-5, 11-6, 11-7"`,
    );
  await owner.importCsv(['tournament,date,draw,round,winner,loser,score', ...rows].join('\n'));
  const { players } = await owner.get('/api/snapshot');
  const entries = players.map(({ id_name }, index) => ({ id_name, rank: index + 1 }));
  await owner.post('/api/rankings', { draw: 'women', date: '2021-06-01', entries });
  const { tourn_id } = await owner.addTournament({ name: 'New Cup', tFormat: '8', end_date: day });
  await owner.addMatch({
    tourn_id,
    rndName: 'Final',
    id_name_one: 'ann-one',
    id_name_two: 'bea-two',
    date_time: `${day} 23:59:00`,
    predictionString: '3-0 Ann One',
    summary: 'Watch for the boast.',
  });
  // With so many, each year's have a page.
  for (let part = 1; part <= 61; part++)
    await owner.post('/api/articles', { title: `Part ${part}`, body: 'The boast.', tourn_id });
  await owner.untilLive();
}

/** The bytes of script that opening a page costs: each file as sent, and what is inline. */
async function scriptBytes(page: Page, site: Site, file: string) {
  const address = site.url + addressOfFile(file);
  const scripts = new Set<string>();
  await page.route('**', (route) => {
    const request = route.request();
    if (request.resourceType() === 'script') scripts.add(request.url());
    if (!request.isNavigationRequest()) return route.continue();
    // Only a plain host serves 404.html, whose script then tries to leave.
    return request.url() === address
      ? route.fulfill({ path: join(site.dataDir, 'releases/site', file) })
      : route.fulfill({ status: 204 });
  });
  await page.goto(address, { waitUntil: 'commit' });
  await expect.poll(() => scripts.size).toBeGreaterThan(0);
  // Imports are found a level at a time.
  await expect(async () => {
    const seen = scripts.size;
    await page.waitForTimeout(300);
    expect(scripts.size).toBe(seen);
  }).toPass();
  const inline = await page.evaluate(() =>
    [...document.querySelectorAll('script:not([type*=json])')].map((each) => each.textContent),
  );
  await page.unrouteAll();
  const sizes = await Promise.all([...scripts].map(servedBytes));
  return sizes.reduce((sum, size) => sum + size, inline.join('').length);
}

test('every kind of page keeps its scripts within budget', async ({ page }) => {
  const site = await startSite();
  try {
    await fill(site);
    const shown = toSite(await snapshotOf(site.url));
    for (const route of ROUTES.filter(isVisitorsPage)) {
      const { pattern } = route;
      const files = route.pages(shown).map(({ file }) => file);
      expect.soft(files, `${pattern} needs a page to weigh`).not.toEqual([]);
      for (const file of new Set([...files.slice(0, 1), ...files.slice(-1)])) {
        const bytes = await scriptBytes(page, site, file);
        test.info().annotations.push({ type: file, description: `${bytes} bytes` });
        expect.soft(bytes, file).toBeLessThanOrEqual(LARGER_BUDGETS[pattern] ?? BUDGET);
      }
    }
  } finally {
    await site.stop();
  }
});
