import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll, snapshotOf } from '../support/pages.ts';
import { VENUE_ZONE, venueDay } from '../support/venue-day.ts';

test.use({ viewport: { width: 390, height: 660 } });

test('a phone’s first screen has the players, the pick and the start of the text', async ({
  page,
  starterUrl,
}) => {
  const { matches } = await snapshotOf(starterUrl);
  const final = matches.findLast(({ rndName }) => rndName === 'Final');
  const [longest] = matches.toSorted((a, b) => b.url.length - a.url.length);
  for (const [match, colorScheme] of [
    [final, 'light'],
    [longest, 'dark'],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.goto(match.url);
    for (const flag of [0, 1]) {
      await expect(page.locator('.contender .flag').nth(flag)).toBeInViewport({ ratio: 1 });
      const portrait = page.locator('.face img').nth(flag);
      await expect(portrait).toHaveAttribute('src', /profile-(fe)?male\.svg$/);
      await expect(portrait).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByText('Model’s pick')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.calls').getByText('Head-to-head')).toBeInViewport({ ratio: 1 });
    const { y } = (await page.locator('.prose').boundingBox())!;
    expect(y, 'with room for three lines').toBeLessThan(660 - 3 * 28);
    await expect(page.locator('header.final')).toHaveCount(match.rndName === 'Final' ? 1 : 0);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
});

test('on a desktop the figures stand beside the words', async ({ page, starterUrl }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto((await snapshotOf(starterUrl)).matches.at(-1).url);
  const words = (await page.locator('.prose').boundingBox())!;
  const figures = (await page.getByRole('heading', { name: /forecast/ }).boundingBox())!;
  expect(figures.x).toBeGreaterThan(words.x + words.width);
  expect(figures.y).toBeLessThan(words.y + words.height);
});

test('without scripts a claim opens its matches and their scores', async ({
  browser,
  starterUrl,
}) => {
  const { matches } = await snapshotOf(starterUrl);
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(starterUrl + matches.findLast(({ rndName }) => rndName === 'Final').url);
  const claim = page.locator('.story label').first();
  const scores = page.locator('.story .evidence li p').filter({ visible: true });
  await expect(scores).toHaveCount(0);
  await claim.click();
  const offered = /\d+(?= matches:)/.exec(
    (await claim.getByRole('checkbox').getAttribute('aria-label'))!,
  );
  await expect(scores).toHaveCount(Number(offered ?? 1));
  const [said, opened] = [await claim.boundingBox(), await scores.first().boundingBox()];
  expect(opened!.y, 'after the sentence').toBeGreaterThan(said!.y + said!.height);
  await expect(page.getByRole('button', { name: /^Follow / })).toHaveCount(0);
  await page.close();
});

test('every claim in the starter opens as many matches as it offers, each with its result', async ({
  starterUrl,
}) => {
  const CLAIM = /See (the|\d+) match.*?<ol>(.*?)<\/ol>/gs;
  let claims = 0;
  for (const { url } of (await snapshotOf(starterUrl)).matches) {
    const html = await (await fetch(starterUrl + url)).text();
    for (const [, offered, list] of html.matchAll(CLAIM)) {
      expect(list.match(/<p>[^<]+ won/g)?.length, url).toBe(Number(offered) || 1);
      claims++;
    }
  }
  expect(claims).toBeGreaterThan(1_000);
});

test('a fresh score and its source wait for the switch, which needs no scripts', async ({
  browser,
  ownerApi,
}) => {
  const { tourn_id } = await ownerApi.addTournament({
    name: 'Fresh Open',
    end_date: venueDay(0),
    time_zone: VENUE_ZONE,
  });
  const one = await ownerApi.addPlayer({ name: 'Ann Fresh', gender: 0 });
  const two = await ownerApi.addPlayer({ name: 'Bea Fresh', gender: 0 });
  const { url } = await ownerApi.addMatch({
    tourn_id,
    rndName: 'Final',
    id_name_one: one.id_name,
    id_name_two: two.id_name,
    result: { winner: two.id_name, score: '11-5, 11-5, 11-5' },
    source_url: 'https://example.org/bea-fresh-wins',
  });
  await ownerApi.untilLive();
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(ownerApi.url + url);
  const spoilers = page.locator('.games, [href$="-wins"]').filter({ visible: true });
  await expect(spoilers).toHaveCount(0);
  await page.getByLabel('Show results').check();
  await expect(spoilers).toHaveCount(2);
  await page.close();
});
