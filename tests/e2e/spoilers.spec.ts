import { createHash } from 'node:crypto';
import { expect, test, type Page } from '@playwright/test';
import { ROUTES } from '../../src/views/routes.ts';
import { toSite } from '../../src/views/site.ts';
import { menuOn } from '../support/menu.ts';
import { rankedName } from '../support/seeded-draw.ts';
import { startSite, type Site } from '../support/site.ts';
import { VENUE_ZONE, venueDay } from '../support/venue-day.ts';

/* A page gives a result away if it would look different had the other player won. */

const FRESH_SCORE = '19-17, 11-2, 11-3';
const OLD_SCORE = '16-14, 11-6, 11-7';
/** Read by scripts alone, which obey the switch. `QUERIES` opens the pages that they fill. */
const SCRIPT_DATA = /^\/(compare|search|outcomes)\/|^\/release\.json$/;
const QUERIES = ['/compare?a=ann-one&b=dee-four', '/search?q=ann', '/search?q=boast'];

const wonBy = (winner: string, score: string) => ({
  result: { winner, score },
  source_url: `https://example.org/${winner}-wins`,
});

let site: Site;
/** Today's results, on which no later pairing rests: a semi-final, and the other draw's final. */
const latest: any[] = [];

test.describe.configure({ mode: 'serial', timeout: 180_000 });
test.use({ viewport: { width: 390, height: 800 }, reducedMotion: 'reduce' });

test.beforeAll(async () => {
  test.setTimeout(180_000);
  site = await startSite();
  const { owner } = site;
  const enter = async (ranks: number[], gender: number) => {
    const places = [];
    for (const rank of ranks) {
      const { id_name } = await owner.addPlayer({ name: rankedName(rank), gender });
      places.push({ id_name, seed: `${((rank - 1) % 8) + 1}` });
    }
    return places;
  };
  const draws = {
    women: await enter([1, 8, 4, 5, 2, 7, 3, 6], 0),
    men: await enter([9, 16, 12, 13, 10, 15, 11, 14], 1),
  };
  const past = await owner.addTournament({ name: 'Old Cup', tFormat: '8', end_date: '2021-06-10' });
  await owner.addMatch({
    tourn_id: past.tourn_id,
    rndName: 'Final',
    id_name_one: 'ann-one',
    id_name_two: 'dee-four',
    result: { winner: 'ann-one', score: OLD_SCORE },
  });
  const { tourn_id } = await owner.addTournament({
    name: 'Placeholder Open',
    tFormat: '8',
    start_date: venueDay(-2),
    end_date: venueDay(1),
    time_zone: VENUE_ZONE,
  });
  for (const [draw, places] of Object.entries(draws)) {
    await owner.post('/api/draws', { tourn_id, draw, places });
  }
  async function play(draw: string, round: string, daysAgo: number, count = Infinity) {
    const { matches } = await owner.get('/api/snapshot');
    const own = matches.filter(
      (each) => each.tourn_id === tourn_id && each.draw === draw && each.rndName === round,
    );
    for (const [index, { id, id_name_one }] of own.entries()) {
      await owner.addMatch({
        id,
        draft: false,
        date_time: `${venueDay(-daysAgo)} 20:00:00`,
        predictionString: `3-0 ${id_name_one.replaceAll('-', ' ')}`,
        summary: 'Watch for the boast.',
      });
      if (index < count) {
        await owner.addMatch({ id, ...wonBy(id_name_one, FRESH_SCORE) });
      }
    }
    return own[0];
  }
  await play('women', 'Quarter Final', 1);
  await play('men', 'Quarter Final', 2);
  await play('men', 'Semi Final', 1);
  latest.push(await play('women', 'Semi Final', 0, 1), await play('men', 'Final', 0));
  const body = 'The boast is back.';
  await owner.post('/api/articles', { title: 'What to watch', body, tourn_id });
  await owner.post('/api/articles', {
    title: 'The day in review',
    standfirst: `It ended ${FRESH_SCORE}.`,
    body: `It ended ${FRESH_SCORE}.`,
    tells_results: true,
    tourn_id,
  });
  await owner.untilLive();
});
test.afterAll(() => site.stop());

/** A line for each thing that a reader, a screen reader or a link's preview is shown. */
function whatShows(): string[] {
  const head = [...document.querySelectorAll('title, meta, script[type$=json]')];
  const seen = [...document.body.querySelectorAll('*')].filter((each) => each.checkVisibility());
  return [
    ...head.map((each) => each.outerHTML).filter((html) => !html.includes('http-equiv')),
    ...seen.flatMap((each) => {
      const { fontWeight, color, opacity, backgroundColor } = getComputedStyle(each);
      const text = [...each.childNodes].map((node) => (node instanceof Text ? node.data : ''));
      const said = ['href', 'title', 'aria-label', 'style', 'width', 'points'].map((name) =>
        each.getAttribute(name),
      );
      const look = [fontWeight, color, opacity, backgroundColor];
      const words = [text.join('').trim(), ...said].filter(Boolean);
      const isWrapper = words.length === 0 && each.children.length > 0;
      return isWrapper ? [] : [...words, ...look].join(' ');
    }),
  ];
}

interface Reading {
  pattern: string;
  hidden: string[];
  shown: string[];
  /** With results hidden. */
  text: string;
}

async function readPage(page: Page, address: string): Promise<Omit<Reading, 'pattern'>> {
  await page.goto(site.url + address);
  if (address.includes('?'))
    await page.locator('#comparison h2, #results h2').first().waitFor({ state: 'attached' });
  const hidden = await page.evaluate(whatShows);
  const text = await page.locator('body').innerText();
  const hasSwitch = (await page.locator('#show-results').count()) === 1;
  if (!hasSwitch) {
    expect.soft(await page.locator('.result').count(), `${address} has no switch`).toBe(0);
    return { hidden, shown: hidden, text };
  }
  // Set without an event, so that the next page does not remember it.
  await page.locator('#show-results').evaluate((box: HTMLInputElement) => (box.checked = true));
  return { hidden, shown: await page.evaluate(whatShows), text };
}

async function readFile(address: string): Promise<Omit<Reading, 'pattern'>> {
  const response = await fetch(site.url + address);
  const bytes = Buffer.from(await response.arrayBuffer());
  const isPicture = response.headers.get('content-type')?.startsWith('image/');
  const text = isPicture ? createHash('sha1').update(bytes).digest('hex') : bytes.toString();
  return { hidden: text.split('\n'), shown: text.split('\n'), text };
}

async function readSite(page: Page): Promise<Map<string, Reading>> {
  const snapshot = toSite(await site.owner.get('/api/snapshot'));
  const readings = new Map<string, Reading>();
  for (const route of ROUTES) {
    const { pattern } = route;
    const isPage = route.pages(snapshot)[0]?.file.endsWith('.html');
    for (const address of route.addresses(snapshot)) {
      if (SCRIPT_DATA.test(address) || ['/admin', '/debug', '/404'].includes(address)) continue;
      const reading = await (isPage ? readPage(page, address) : readFile(address));
      readings.set(address, { pattern, ...reading });
    }
  }
  for (const address of QUERIES) {
    readings.set(address, { pattern: address, ...(await readPage(page, address)) });
  }
  return readings;
}

const hasFreshScore = (text: string): boolean => /\b(19\D{1,3}17|17\D{1,3}19)\b/.test(text);
const onlyIn = (lines: string[], others: string[]): string[] =>
  lines.filter((line) => !others.includes(line));

test('a name typed in full on Compare is chosen on moving on', async ({ page }) => {
  await page.goto(`${site.url}/compare`);
  await page.getByLabel('First player').fill('ann one');
  await page.getByLabel('Second player').click();
  await page.keyboard.type('Dee Four');
  await page.getByRole('heading', { name: 'Compare players' }).click();
  await expect(page.locator('#status')).toHaveText('Ann One v Dee Four');
  await expect(page.getByText('Ann One leads 1-0')).toBeVisible();
  await page.getByRole('switch').check();
  await expect(page.getByText('Ann One leads 2-0')).toBeVisible();
});

test('Contact is highlighted at Contact, and Back goes home from a first page', async ({
  context,
  page,
}) => {
  await page.goto(site.url);
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void open('/about#contact')),
  ]);
  const { toggle, item } = menuOn(tab);
  await toggle.click();
  await expect(item('Contact')).toHaveAttribute('aria-current', 'page');
  await expect(item('About')).not.toHaveAttribute('aria-current');
  await item('Back').click();
  await expect(tab).toHaveURL(`${site.url}/`);
});

test('no page, feed or card tells a fresh result until the switch is on', async ({ page }) => {
  const before = await readSite(page);
  for (const { id, id_name_two } of latest) {
    await site.owner.addMatch({
      id,
      ...wonBy(id_name_two, '11-9, 9-11, 11-9, 11-9'),
    });
  }
  await site.owner.untilLive();
  const after = await readSite(page);
  expect([...after.keys()].sort()).toEqual([...before.keys()].sort());

  const telling = new Set<string>();
  for (const [address, was] of before) {
    const is = after.get(address)!;
    const changed = [...onlyIn(was.hidden, is.hidden), ...onlyIn(is.hidden, was.hidden)];
    expect.soft(changed, `${address} follows the winner`).toEqual([]);
    if (changed.length === 0) expect.soft(is.hidden, `the order of ${address}`).toEqual(was.hidden);
    // A preview may tell what led to its match, and an article that says so tells results.
    const mayTell = was.pattern.startsWith('/preview') || address.endsWith('/the-day-in-review');
    if (!mayTell) expect.soft(hasFreshScore(was.text), `${address} has a score`).toBe(false);
    if (`${was.shown}` !== `${is.shown}`) telling.add(was.pattern.split(/[/?]/)[1]!);
  }
  expect([...telling]).toEqual(
    expect.arrayContaining([
      '',
      'preview',
      'matches',
      'day',
      'players',
      'ratings',
      'record',
      'compare',
    ]),
  );

  const ann = before.get('/players/ann-one')!;
  expect(ann.text).toContain(OLD_SCORE);
  expect(ann.shown.join('\n')).toContain(FRESH_SCORE);
  expect(before.get('/search?q=boast')!.text).toContain('What to watch');
});
