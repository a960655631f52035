import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { wpItem, wxr } from '../support/blogs.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';

test.use({ viewport: { width: 390, height: 844 } });

const EXPORT = wxr(
  wpItem(1, 'The <b>first</b> words.<img src="https://files.example/court.jpg" alt="The court">'),
  wpItem(2, 'For members.', { 'wp:post_password': 'secret' }),
);

async function chooseExport(page: Page) {
  const choosing = page.waitForEvent('filechooser');
  await page
    .getByRole('region', { name: 'Import', exact: true })
    .getByText(/^Choose (a|another) file$/)
    .click();
  await (
    await choosing
  ).setFiles({ name: 'blog.xml', mimeType: 'text/xml', buffer: Buffer.from(EXPORT) });
  await page.getByText('Nothing is saved yet.').waitFor();
}

test('a blog moves in from Data, its old address leads here, and it can be undone', async ({
  page,
  ownerApi,
  writableUrl,
}) => {
  test.slow();
  await openAdmin(page, ownerApi);
  await page.getByRole('link', { name: /^More/ }).first().click();
  await page.getByRole('main').getByRole('link', { name: /^Data/ }).click();
  await chooseExport(page);
  await expect(page.getByRole('list', { name: 'Notes' }).getByRole('listitem')).toHaveText([
    /“Post 1”: One picture stays a link/,
    /“Post 2”: It arrives as a draft, as it had a password/,
  ]);
  await expect(page.getByLabel('Fetch 1 picture from these hosts')).not.toBeChecked();
  await expect(page.getByText('files.example', { exact: true })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import 2 posts' }).click();
  await page.getByText('Imported.', { exact: true }).waitFor();

  const oldAddress = async () => (await page.request.get(`${writableUrl}/2020/05/post-1/`)).text();
  await expect.poll(oldAddress, { timeout: 30_000 }).toContain('<strong>first</strong>');

  await chooseExport(page);
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByText('The archive already had all of this.').waitFor();

  await page
    .getByRole('region', { name: 'History' })
    .getByRole('button', { name: /^Undo/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'Undo the import' }).click();
  await expect(page.getByText('Removed 2 articles.')).toBeVisible();
});
