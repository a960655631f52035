import { expect, test } from '../support/fixtures.ts';
import { DESKTOP, menuOn, PHONE } from '../support/menu.ts';
import { expectAccessible } from '../support/pages.ts';
import { startSite, type Site } from '../support/site.ts';

const PASSWORD = 'a password for these tests';

// A server of its own, since wrong passwords lock an address out.
let site: Site;
test.beforeAll(async () => void (site = await startSite({ OWNER_PASSWORD: PASSWORD })));
test.afterAll(() => site.stop());
// Playwright also asks for the address before the server has started.
test.use({ viewport: DESKTOP, baseURL: ({}, use) => use(site?.url) });

const password = (page) => page.getByLabel('Password');
const debugToggle = (page) => page.getByRole('button', { name: 'Debug panel' });

async function logIn(page, text = PASSWORD) {
  await password(page).fill(text);
  await page.getByRole('button', { name: 'Login' }).click();
}

async function tapThrice(brand) {
  for (let taps = 0; taps < 3; taps++) await brand.tap();
}

test('three clicks, each after a mouse-out, reveal a box that closes behind the mouse', async ({
  page,
}) => {
  await page.goto('/about');
  await menuOn(page).toggle.click();
  const brand = page.locator('.menu-brand');
  await brand.click({ clickCount: 3 });
  await menuOn(page).item('Home').hover();
  await brand.click();
  await menuOn(page).item('Home').hover();
  await expect(password(page)).toHaveCount(0);
  await brand.click();
  await expect(password(page)).toBeFocused();
  await expect(password(page)).toHaveAttribute('type', 'password');
  await expect(page.getByRole('link', { name: 'Debug' })).toHaveCount(0);

  await password(page).hover();
  await menuOn(page).item('Home').hover();
  await expect(password(page)).toHaveCount(0);
  await expect(menuOn(page).panelB).toBeVisible();
});

test('only a browser that has logged in asks for its session, and offline it stays in', async ({
  page,
  context,
}) => {
  const calls: string[] = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await page.goto('/about', { waitUntil: 'networkidle' });
  expect(calls).toEqual([]);

  await page.goto('/admin/trash');
  await logIn(page);
  await expect(page.getByRole('navigation', { name: 'Admin' })).toBeVisible();
  await expect(page).toHaveURL('/admin/trash');
  await page.route('**/api/session', (route) => route.abort(), { times: 1 });
  await page.goto('/about');
  await expect(debugToggle(page)).toBeVisible();

  await context.clearCookies();
  await page.reload();
  await expect.poll(() => page.evaluate(() => localStorage.getItem('owner'))).toBeNull();
  await expect(debugToggle(page)).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a wrong password is told, and the right one gives the owner’s extras', async ({ page }) => {
    const printed: string[] = [];
    page.on('console', (message) => printed.push(message.text()));
    await page.goto('/about');
    await tapThrice(page.locator('.site-footer .brand'));
    await logIn(page, 'not the password');
    await expect(page.getByRole('alert')).toHaveText('password incorrect');
    expect(printed).toContain('password incorrect');
    await expect(debugToggle(page)).toHaveCount(0);
    await expectAccessible(page);

    await logIn(page);
    const link = (name) => page.getByRole('link', { name, exact: true });
    await expect(page.getByText('You are logged in as the owner.')).toBeVisible();
    await expect(debugToggle(page)).toBeVisible();
    await expect(link('Desk')).toHaveAttribute('href', '/admin');
    await expectAccessible(page);
    await link('Admin').tap();
    await expect(page).toHaveURL('/admin/insert/0');
    await expect(page.getByRole('navigation', { name: 'Admin' })).toBeVisible();
    await menuOn(page).toggle.tap();
    await link('Debug').tap();
    await expect(page.getByRole('heading', { name: 'Log channels' })).toBeVisible();

    await menuOn(page).toggle.tap();
    await page.getByRole('button', { name: 'Logout' }).tap();
    await expect(page.getByRole('main').getByLabel('Password')).toBeVisible();
    await expect(debugToggle(page)).toHaveCount(0);
    expect(await (await page.request.get('/api/session')).json()).toEqual({ owner: false });
  });

  test('the starting link is followed on logging in, and never before', async ({ page }) => {
    await page.goto('/admin/inbox');
    await password(page).fill('');
    await page.goto('/about');
    await tapThrice(page.locator('.site-footer .brand'));
    await expect(password(page)).toBeVisible();
    await expect(page).toHaveURL('/about');
    await logIn(page);
    await expect(page).toHaveURL('/admin/inbox');
  });
});

// Last, as it leaves the address locked out.
test('after five wrong passwords the form says to wait', async ({ page }) => {
  for (let tries = 0; tries < 5; tries++) {
    await page.request.post('/api/session', { data: { password: 'not the password' } });
  }
  await page.goto('/debug');
  await logIn(page);
  await expect(page.getByRole('alert')).toContainText('Too many wrong passwords.');
});
