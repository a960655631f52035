import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, servedBytes, snapshotOf } from '../support/pages.ts';
import { startSite } from '../support/site.ts';

const PREVIEW_BUDGET = 20_000;
const FONT_BUDGET = 25_000;
const WRITE_UP_WORDS = 500;
const REPORT_WORDS = 300;

async function expectLight(page: Page, address: string) {
  const requests: { url: string; type: string }[] = [];
  page.on('request', (request) =>
    requests.push({ url: request.url(), type: request.resourceType() }),
  );
  await page.goto(address, { waitUntil: 'networkidle' });

  async function bytesOf(...types: string[]) {
    const counted = requests.filter(({ type }) => types.includes(type));
    const sizes = await Promise.all(counted.map(({ url }) => servedBytes(url)));
    return sizes.reduce((sum, size) => sum + size, 0);
  }
  const bytes = await bytesOf('document', 'stylesheet', 'script', 'fetch', 'xhr');
  test.info().annotations.push({ type: 'bytes', description: `${bytes}` });
  const { origin } = new URL(address);
  expect(requests.filter(({ url }) => new URL(url).origin !== origin)).toEqual([]);
  expect(bytes).toBeLessThanOrEqual(PREVIEW_BUDGET);
  expect(await bytesOf('font')).toBeLessThanOrEqual(FONT_BUDGET);
  expect(requests.filter(({ url }) => url.includes('/api/'))).toEqual([]);
  await expect(page.locator('astro-island:not([ssr])')).toHaveCount(0);
}

async function heaviestPreview(starterUrl: string) {
  const { matches } = await snapshotOf(starterUrl);
  const weighed = [];
  for (const match of matches) {
    // By its stored gzip form, which spares the server compressing every page.
    const { headers } = await fetch(starterUrl + match.url, {
      method: 'HEAD',
      headers: { 'accept-encoding': 'gzip' },
    });
    weighed.push({ match, bytes: Number(headers.get('content-length')) });
  }
  return weighed.sort((a, b) => b.bytes - a.bytes)[0].match;
}

test('a first visit to any preview fits the budget, with no React and no API call', async ({
  page,
  starterUrl,
}) => {
  await expectLight(page, starterUrl + (await heaviestPreview(starterUrl)).url);
});

test('so does the heaviest, given all that the owner can write and an email box', async ({
  page,
  starterUrl,
}) => {
  const { id_name_one, id_name_two, tourn_id, rndName } = await heaviestPreview(starterUrl);
  const { matches, tournaments } = await snapshotOf(starterUrl);
  const pair = [id_name_one, id_name_two];
  // Their own matches are all that the page draws on, and are quick to publish.
  const lines = matches
    .filter((match) => pair.includes(match.id_name_one) || pair.includes(match.id_name_two))
    .map((match) => {
      const { name, end_date } = tournaments.find((each) => each.tourn_id === match.tourn_id);
      const { winner, score, minutes, status } = match.result;
      const sides = [
        [match.name_one, match.seed_one],
        [match.name_two, match.seed_two],
      ];
      if (winner !== match.id_name_one) sides.reverse();
      const event = [name, match.date_time?.slice(0, 10) ?? end_date, 'men', match.rndName];
      return [...event, ...sides.flat(), score, minutes, status].map((cell) => `"${cell ?? ''}"`);
    });
  const heading =
    'tournament,date,draw,round,winner,winner_seed,loser,loser_seed,score,minutes,status';
  const site = await startSite();
  try {
    await site.owner.importCsv([heading, ...lines].join('\n'));
    const { name } = tournaments.find((each) => each.tourn_id === tourn_id);
    const copy = await snapshotOf(site.url);
    const event = copy.tournaments.find((each) => each.name === name);
    const { id, url } = copy.matches.find(
      (match) =>
        match.tourn_id === event.tourn_id &&
        match.rndName === rndName &&
        pair.includes(match.id_name_one) &&
        pair.includes(match.id_name_two),
    );
    // Any real prose will do: a repeated sentence would compress to nothing.
    const words = (await readFile('docs/reference/pages.md', 'utf8')).match(/[a-z]+[,.]?/gi)!;
    const summary = words.slice(0, WRITE_UP_WORDS).join(' ');
    await site.owner.addMatch({
      id,
      summary,
      headline: 'A headline',
      standfirst: words.slice(900, 925).join(' '),
      predictionString: 'A pick',
      report: words.slice(WRITE_UP_WORDS, WRITE_UP_WORDS + REPORT_WORDS).join(' '),
      video_url: 'https://youtu.be/abcdefghijk',
    });
    await site.owner.post('/api/site/signup-form', {
      form_code:
        '<form action="https://mail.example/join" method="post"><input type="email" name="email"></form>',
    });
    for (const [side, id_name] of pair.entries()) {
      const style = words.slice(1_000 + side * 25, 1_025 + side * 25).join(' ');
      const biography = { born: '1990-01-01', height_cm: 180, hand: 'left', style };
      await site.owner.addPlayer({ id_name, ...biography });
    }
    await site.owner.untilLive();
    await expectLight(page, site.url + url);
    await expect(page.getByRole('rowheader', { name: 'Height' })).toBeVisible();
    await expect(page.locator('.prose').last()).toContainText(summary.slice(-30));
    await expect(page.getByText('Play the video')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Subscribe' })).toBeVisible();
    await expectAccessible(page);
  } finally {
    await site.stop();
  }
});
