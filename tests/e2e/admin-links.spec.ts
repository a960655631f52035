import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';

test('a link to another screen keeps the page, and a link to the site leaves it', async ({
  page,
  ownerApi,
}) => {
  await openAdmin(page, ownerApi);
  await page.evaluate('window.isSamePage = true');
  await page.getByRole('link', { name: 'More' }).click();
  await expect(page.getByRole('heading', { name: 'More' })).toBeFocused();
  expect(await page.evaluate('window.isSamePage')).toBe(true);

  await page.getByRole('navigation', { name: 'Footer' }).getByText('About').click();
  await expect(page.getByRole('heading', { name: 'Contact' })).toBeVisible();
});
