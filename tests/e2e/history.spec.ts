import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';

test.use({ viewport: { width: 390, height: 844 }, actionTimeout: 15_000 });

const SHEET = `tournament,draw,round,date,winner,loser,score
Twin Open 2017,women,Semi-Finals,2017-03-08,Ann Twin,Cat Birch,"11-4, 11-6, 11-8"
Twin Open 2017,women,Final,2017-03-09,Ann Twin,Bea Alder,"11-4, 11-6, 11-8"
Twin Cup 2016,women,Final,2016-03-09,Ann Twin,Bea Alder,"11-4, 11-6, 11-8"
Twin Classic 2015,women,Final,2015-03-09,Annie Double,Cat Birch,"11-4, 11-6, 11-8"
`;

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function openFromMore(page: Page, name: RegExp) {
  await page.getByRole('link', { name: /^More/ }).first().click();
  await page.getByRole('main').getByRole('link', { name }).click();
}

test('a merge is undone where it was made, and a split from the history', async ({
  page,
  ownerApi,
}) => {
  test.slow();
  const matchesOf = async (id: string) =>
    (await ownerApi.get(`/api/players/${id}/appearances`)).women;
  await ownerApi.post('/api/import?name=twins.csv', Buffer.from(SHEET));
  await openAdmin(page, ownerApi);
  await openFromMore(page, /^Players/);
  await page.getByLabel('Find a player').fill('Ann Twin');
  await page.getByRole('link', { name: /^Ann Twin/ }).click();

  await page.getByRole('combobox', { name: 'Duplicate' }).fill('Annie Double');
  await page.getByRole('option', { name: 'Annie Double' }).first().click();
  await press(page, 'Merge the two');
  await press(page, 'Undo this merge');
  await press(page, 'Undo the merge');
  await expect(page.getByText('Restored 1 match and 2 players.')).toBeVisible({ timeout: 15_000 });
  expect(await matchesOf('annie-double')).toBe(1);

  await press(page, 'Choose what to move');
  await press(page, 'Split into two');
  await expect(page.getByText('Choose at least one tournament')).toBeVisible();
  await page.getByRole('checkbox', { name: /^Twin Open 2017/ }).check();
  await page.getByRole('checkbox', { name: 'Semi Final v Cat Birch' }).uncheck();
  await page.getByRole('checkbox', { name: /^Twin Cup 2016/ }).check();
  await page.getByLabel('The other player’s country').fill('WAL');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await press(page, 'Split into two');
  await page.getByRole('link', { name: 'the other Ann Twin' }).waitFor();
  expect([await matchesOf('ann-twin'), await matchesOf('ann-twin-2')]).toEqual([1, 2]);

  await openFromMore(page, /^Data/);
  await press(page, 'Undo Ann Twin split in two');
  await press(page, 'Undo the split');
  await expect(page.getByText('Removed 1 player. Restored 2 matches.')).toBeVisible({
    timeout: 15_000,
  });
  expect(await matchesOf('ann-twin')).toBe(3);
});
