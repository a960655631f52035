import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';

test.use({ viewport: { width: 390, height: 844 }, actionTimeout: 15_000 });

const sheet = (finalists: string) => `tournament,draw,round,date,winner,loser,score
Running Open 2018,women,Semi-Finals,2018-03-08,Anne Runing,Cat Sheet,"11-4, 11-6, 11-8"
Running Open 2018,women,Final,2018-03-09,${finalists},"11-4, 11-6, 11-8"
`;
const SHEET = sheet('Ann Running,Bea Ledger');
const SLIPS = `${sheet('Bea Ledger,Ann Running')}Running Open 2018,women,Semi-Finals,2008-03-08,Bea Ledger,Dee Column,
`;

const press = (page: Page, name: string) => page.getByRole('button', { name }).first().click();
const listed = (page: Page, name: string) => page.getByRole('list', { name }).getByRole('listitem');

async function openFromMore(page: Page, name: RegExp) {
  await page.getByRole('link', { name: /^More/ }).first().click();
  await page.getByRole('main').getByRole('link', { name }).click();
}

async function chooseFile(page: Page, text: string) {
  const part = page.getByRole('region', { name: 'Import', exact: true });
  const choosing = page.waitForEvent('filechooser');
  await part.getByText(/^Choose (a|another) file$/).click();
  const file = { name: 'running.csv', mimeType: 'text/csv', buffer: Buffer.from(text) };
  await (await choosing).setFiles(file);
  await part.getByText(/Nothing is saved yet|Answer one question first/).waitFor();
}

test('a dry run shows what will change, also after a merge, and undo sees through the merge', async ({
  page,
  ownerApi,
}) => {
  test.slow();
  await openAdmin(page, ownerApi);
  await openFromMore(page, /^Data/);
  await chooseFile(page, SHEET);
  await expect(listed(page, 'New tournaments')).toHaveText([/^Running Open 2018, ending 9 Mar/]);
  await expect(listed(page, 'New players')).toHaveCount(4);
  await press(page, 'Import 2 rows');
  await page.getByText('Imported.', { exact: true }).waitFor();

  await openFromMore(page, /^Players/);
  await page.getByLabel('Find a player').fill('Ann Running');
  await page.getByRole('link', { name: /^Ann Running/ }).click();
  await page.getByRole('combobox', { name: 'Duplicate' }).fill('Anne Runing');
  await page.getByRole('option', { name: 'Anne Runing' }).first().click();
  await press(page, 'Merge the two');
  await page.getByText('Anne Runing is merged into Ann Running.').waitFor();

  await openFromMore(page, /^Data/);
  await chooseFile(page, SLIPS);
  await page
    .getByRole('group', { name: /^Line 4: .*Check the year/ })
    .getByRole('button', { name: 'It is right as it stands' })
    .click();
  await expect(listed(page, 'New players')).toHaveText([/^Dee Column/]);
  await expect(listed(page, 'New matches')).toHaveText([/^Bea Ledger v Dee Column/]);
  await expect(listed(page, 'Updates').first()).toContainText('Winner: Ann Running → Bea Ledger');
  await expect(listed(page, 'Lines to look at')).toContainText([
    /^Line 3: This reverses the winner/,
  ]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await press(page, 'Undo running.csv');
  await press(page, 'Undo the import');
  await expect(page.getByText('Removed 2 matches, 1 tournament and 3 players.')).toBeVisible({
    timeout: 15_000,
  });
});
