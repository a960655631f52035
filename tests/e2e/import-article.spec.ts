import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { onePageWiki } from '../support/one-page-wiki.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { startServer } from '../support/site.ts';
import { QUAY_OPEN } from '../support/wikitext.ts';

test.use({ viewport: { width: 390, height: 844 }, actionTimeout: 20_000 });

test('two articles are checked and imported in turn, with a question about the dates', async ({
  page,
}) => {
  test.slow();
  const wiki = await onePageWiki(QUAY_OPEN.replace(/\| name.*\n.*/, ''));
  const site = await startServer({ WIKI_URL: `${wiki.url}/api.php` });
  try {
    await openAdmin(page, site.owner);
    await page.getByRole('link', { name: /^More/ }).first().click();
    await page.getByRole('main').getByRole('link', { name: /^Data/ }).click();
    const part = page.getByRole('region', { name: 'Import', exact: true });
    const press = (name: string) => part.getByRole('button', { name }).click();
    const addresses = part.getByLabel('Articles’ addresses');

    await part.locator('summary', { hasText: 'From Wikipedia' }).click();
    await addresses.fill('Quay Open');
    await press('Check the articles');
    await expect(part).toContainText('Line 1 is not an address.');

    await addresses.fill(`${wiki.url}/wiki/2030_Quay_Open\n${wiki.url}/wiki/2030_Pier_Open`);
    await press('Check the articles');
    await part.getByText('When does "Quay Open 2030" end?').waitFor();
    await part.getByLabel('Day', { exact: true }).fill('2030-05-03');
    await part.getByText('Nothing is saved yet.').waitFor();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await press('Import 8 rows');
    await part.getByRole('button', { name: 'Undo 2030 Quay Open' }).waitFor();

    await press('Check the next');
    await part.getByText('When does "Pier Open 2030" end?').waitFor();
    await expect(part).not.toContainText('waiting');
  } finally {
    wiki.stop();
    await site.stop();
  }
});
