import { expect, test } from '@playwright/test';
import { startServer, type Site } from '../support/site.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

let site: Site;
test.afterAll(() => site?.stop());

test('a new owner puts off the welcome, then names the site, drops the starter and adds a tournament', async ({
  page,
}) => {
  test.setTimeout(200_000);
  site = await startServer({ STARTER: '', OWNER_PASSWORD: 'a placeholder password' });
  await site.owner.untilLive();
  const heading = page.getByRole('heading', { level: 1 });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const tab = (name: string) =>
    page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name, exact: true });

  await page.goto(`${site.url}/admin`);
  await page.locator('input[type=password]').fill('a placeholder password');
  await button('Login').tap();
  await expect(heading).toHaveText('Welcome');
  await page.getByLabel('Site name').fill('Court Notes');
  await tab('More').tap();
  await expect(heading).toHaveText('More');
  await tab('Desk').tap();

  await button('Not now').tap();
  await page.reload();
  await expect(button('Set it up')).toBeVisible();
  await expect(heading).toHaveText('Desk');
  await button('Set it up').tap();
  await expect(page.getByLabel('Site name')).toHaveValue('Court Notes');
  await page.getByLabel('Byline').fill('Ann One');
  await page.getByRole('radio', { name: 'Drop it' }).tap();
  await button('Save and go on').tap();

  await expect(heading).toHaveText('New tournament', { timeout: 30_000 });
  await page.getByLabel('Name', { exact: true }).fill('Test Open');
  await page.getByLabel('Last day').fill('2030-05-07');
  const format = page.getByLabel('Format', { exact: true });
  await button('Save tournament').tap();
  await expect(format).toBeFocused();
  await format.selectOption('32');
  await button('Save tournament').tap();
  await expect(heading).toHaveText('Edit tournament');
  await tab('Desk').tap();
  await expect(heading).toHaveText('Desk');
  await expect(button('Set it up')).toBeHidden();

  const snapshot = await (await page.request.get(`${site.url}/api/snapshot`)).json();
  expect(snapshot).toMatchObject({
    site: { name: 'Court Notes', byline: 'Ann One' },
    tournaments: [{ name: 'Test Open' }],
    matches: [],
  });
  await site.owner.untilLive();
  await page.goto(site.url);
  await expect(page).toHaveTitle(/Court Notes/);
});
