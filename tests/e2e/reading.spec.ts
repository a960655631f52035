import { expect, test } from '../support/fixtures.ts';
import { snapshotOf } from '../support/pages.ts';

async function lastFinal(url: string) {
  const { matches } = await snapshotOf(url);
  return matches.find(({ tourn_id, rndName }) => tourn_id === 29 && rndName === 'Final');
}

test('a fan goes from home to a preview, and from a fact to its evidence', async ({
  page,
  starterUrl,
}) => {
  const final = await lastFinal(starterUrl);
  await page.goto('/');
  await page.getByRole('link', { name: 'See all matches' }).click();
  await expect(page).toHaveURL(/\/matches\/29\//);
  await page.locator(`[data-match="${final.id}"] a`).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(final.name_one);

  const fact = page.locator('main details').first();
  await fact.locator('summary').click();
  await fact.getByRole('link').first().click();
  await expect(page).toHaveURL(new RegExp(`/preview/(?!${final.id}/)`));
});

test('an old result shows on its preview, which has no switch', async ({ page, starterUrl }) => {
  const final = await lastFinal(starterUrl);
  await page.goto(final.url);
  await expect(page.locator('.contenders .games').first()).toBeVisible();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(final.result.score);
  await expect(page.getByRole('switch')).toHaveCount(0);
});

test('a name on a preview leads to the player, whose old scores show', async ({
  page,
  starterUrl,
}) => {
  const final = await lastFinal(starterUrl);
  await page.goto(final.url);
  await page.locator('.contender').locator(`[href$="/${final.result.winner}"]`).click();
  await expect(page).toHaveURL(`${starterUrl}/players/${final.result.winner}`);
  const score = page.locator('#results').getByText(final.result.score).first();
  const titles = page.getByRole('heading', { name: 'Titles' });
  await expect(score).toBeVisible();
  await expect(titles).toBeVisible();

  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(page.url());
});

test('an outdated address leads to the page, and any other path leads home', async ({
  page,
  starterUrl,
}) => {
  const final = await lastFinal(starterUrl);
  await page.goto(`/preview/${final.id}/1/1999-01-01/old-names`);
  await expect(page).toHaveURL(starterUrl + final.url);
  for (const path of ['/no/such/page', '/404.html']) {
    await page.goto(path, { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${starterUrl}/`);
  }
});
