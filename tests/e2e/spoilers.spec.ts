import { expect, test, type Page } from '@playwright/test';
import { rankedName } from '../support/seeded-draw.ts';
import { startSite, type Site } from '../support/site.ts';
import { VENUE_ZONE, venueDay } from '../support/venue-day.ts';

/* The views' switch-off state is held by a property. This shows that it is what readers see. */

const FRESH_SCORE = '19-17, 11-2, 11-3';
const OLD_SCORE = '16-14, 11-6, 11-7';

const wonBy = (winner: string, score: string) => ({
  result: { winner, score },
  source_url: `https://example.org/${winner}-wins`,
});

let site: Site;
let tournamentUrl: string;
/** Today's results: a semi-final, and the other draw's final. */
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
  const { tourn_id, url } = await owner.addTournament({
    name: 'Placeholder Open',
    tFormat: '8',
    start_date: venueDay(-2),
    end_date: venueDay(1),
    time_zone: VENUE_ZONE,
  });
  tournamentUrl = url;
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
  await owner.post('/api/articles', {
    title: 'What to watch',
    body,
    tourn_id,
    tells_results: false,
  });
  await owner.post('/api/articles', {
    title: 'The day in review',
    standfirst: `It ended ${FRESH_SCORE}.`,
    body: `It ended ${FRESH_SCORE}.`,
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

async function open(page: Page, address: string): Promise<void> {
  await page.goto(site.url + address);
  if (address.includes('?'))
    await page.locator('#comparison h2, #results h2').first().waitFor({ state: 'attached' });
}

async function read(page: Page, address: string) {
  await open(page, address);
  const hidden = await page.evaluate(whatShows);
  const toggle = page.locator('#show-results');
  await expect(toggle, `${address} has a switch`).toHaveCount(1);
  // Set without an event, so that the next page does not remember it.
  await toggle.evaluate((box: HTMLInputElement) => (box.checked = true));
  return { hidden, shown: await page.evaluate(whatShows) };
}

test('with the switch off, a page looks the same whoever won today', async ({ page }) => {
  const { matches } = await site.owner.get('/api/snapshot');
  const previews = latest.map(({ id }) => matches.find((each) => each.id === id).url);
  const pages = ['/', '/today', `/day/${venueDay(0)}`, tournamentUrl, ...previews];
  // The ratings have no switch yet: they take a tournament in only once it is over.
  pages.push('/players/ann-one', '/record', '/compare?a=ann-one&b=dee-four');
  const before = [];
  for (const address of pages) before.push(await read(page, address));
  for (const { id, id_name_two } of latest)
    await site.owner.addMatch({ id, ...wonBy(id_name_two, '11-9, 9-11, 11-9, 11-9') });
  await site.owner.untilLive();

  for (const [index, address] of pages.entries()) {
    const [was, is] = [before[index]!, await read(page, address)];
    expect.soft(is.hidden, `${address} follows the winner`).toEqual(was.hidden);
    expect.soft(is.shown, `${address} shows the winner`).not.toEqual(was.shown);
    if (!previews.includes(address))
      expect.soft(is.hidden.join(), `${address} has a score`).not.toMatch(/\b19-17|17-19\b/);
  }
});

test('search keeps today’s write-ups, and holds back an article that tells results', async ({
  page,
}) => {
  await open(page, '/search?q=boast');
  const found = page.locator('#results');
  await expect(found).toContainText('What to watch');
  await expect(found).toContainText('Women’s semi-final');
  await expect(found).toContainText('Men’s final');
  await page.goto(`${site.url}/search?q=review`);
  await expect(page.locator('#found')).toContainText('Nothing found');
  await page.getByRole('switch').check();
  await expect(found).toContainText('The day in review');
});

test('a name typed in full on Compare is chosen, and the switch adds today’s meeting', async ({
  page,
}) => {
  await page.goto(`${site.url}/compare`);
  await page.getByLabel('First player').fill('ann one');
  await page.getByLabel('Second player').click();
  await page.keyboard.type('Dee Four');
  await page.getByRole('heading', { name: 'Compare players' }).click();
  await expect(page.locator('#status')).toHaveText('Ann One v Dee Four');
  await expect(page.getByText('Ann One leads 1–0')).toBeVisible();
  await page.getByRole('switch').check();
  await expect(page.getByText('Ann One leads 1–0')).toBeHidden();
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with scripts' : 'without scripts', () => {
    test.use({ javaScriptEnabled });

    test('a link that says “Show results” turns them on', async ({ page }) => {
      await page.goto(`${site.url}/articles`);
      const headline = page.getByRole('heading', { name: 'The day in review' });
      await expect(page.getByRole('heading', { name: 'What to watch' })).toBeVisible();
      await expect(headline).toBeHidden();
      await page.locator('.teaser .link:visible').click({ timeout: 5_000 });
      await expect(headline).toBeVisible();
      await page.goto(`${site.url}/record`);
      await expect(page.getByRole('switch')).toBeChecked({ checked: javaScriptEnabled });
    });
  });
}
