import { expect, test } from '../support/fixtures.ts';
import { servedBytes, snapshotOf } from '../support/pages.ts';

const PREVIEW_BUDGET = 20_000;

test('a first visit to any preview fits the budget, with no React and no API call', async ({
  page,
  starterUrl,
}) => {
  const { matches } = await snapshotOf(starterUrl);
  const sizes = new Map<string, number>();
  for (const { url } of matches) sizes.set(url, await servedBytes(starterUrl + url));
  const [[heaviest]] = [...sizes].sort(([, a], [, b]) => b - a);

  const requests: { url: string; type: string }[] = [];
  page.on('request', (request) =>
    requests.push({ url: request.url(), type: request.resourceType() }),
  );
  await page.goto(heaviest, { waitUntil: 'networkidle' });

  const counted = requests.filter(({ type }) => type !== 'image' && type !== 'other');
  const bytes = await Promise.all(counted.map(({ url }) => servedBytes(url)));
  expect(bytes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(PREVIEW_BUDGET);
  expect(requests.filter(({ url }) => url.includes('/api/'))).toEqual([]);
  await expect(page.locator('astro-island:not([ssr])')).toHaveCount(0);
});
