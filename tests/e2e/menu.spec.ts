import { expect, test } from '../support/fixtures.ts';
import { currentTournament, DESKTOP, menuOn, PHONE } from '../support/menu.ts';
import { expectAccessible } from '../support/pages.ts';

const DODGERBLUE = 'rgb(30, 144, 255)';

test.use({ viewport: DESKTOP });

async function openToTournaments(page, press: 'click' | 'tap' = 'click') {
  const menu = menuOn(page);
  const current = await currentTournament(page);
  await page.goto('/about');
  await menu.toggle[press]();
  await menu.panelB.getByRole('button', { name: 'Tournaments' })[press]();
  await menu.item(current.year)[press]();
  return { ...menu, current };
}

test('the three levels lead to a tournament, whose entries are then highlighted', async ({
  page,
}) => {
  const { panelB, panelC, toggle, item, current } = await openToTournaments(page);
  expect(await panelB.boundingBox()).toMatchObject({ x: 50, width: 300 });
  expect(await panelC.boundingBox()).toMatchObject({ x: 350, width: 100 });
  await expect(page.locator('.menu-panels')).toHaveCSS('z-index', '10001');
  await expect(panelB.getByRole('list', { name: current.year }).getByRole('link')).toHaveText(
    current.sameYear.map(({ name }) => name),
  );

  await item(current.name).click();
  await expect(page).toHaveURL(current.url);
  await toggle.click();
  await expect(item('Current Tournament')).toHaveAttribute('aria-current', 'page');
  await expect(item('Current Tournament')).toHaveCSS('color', DODGERBLUE);
  await expect(item('About')).not.toHaveAttribute('aria-current');
});

test('panels slide in 100 steps of 1 ms, and hovered and selected items are coloured', async ({
  page,
}) => {
  const { panelB, item, current } = await openToTournaments(page);
  await expect(panelB).toHaveCSS('transition', 'translate 0.1s steps(100)');
  await expect(item('Home')).toHaveCSS('font-weight', '400');
  await item('Home').hover();
  await expect(item('Home')).toHaveCSS('font-weight', '575');
  for (const name of ['Home', 'Tournaments', current.year]) {
    await expect(item(name)).toHaveCSS('color', DODGERBLUE);
  }
});

test('the menu closes when the mouse leaves it, but not on the way from B to C', async ({
  page,
}) => {
  await page.clock.install();
  const { panelB, panelC } = await openToTournaments(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.move(200, 600);
  await page.mouse.move(400, 600);
  await page.clock.runFor(1000);
  await expect(panelB).not.toHaveAttribute('inert');
  await page.mouse.move(900, 600);
  await page.clock.runFor(1000);
  await expect(panelB).toBeHidden();
  await expect(panelC).toBeHidden();
});

test('Back in the menu goes back, and Contact closes the menu', async ({ page }) => {
  const { toggle, item, panelB } = menuOn(page);
  await page.goto('/about');
  await toggle.click();
  await item('Contact').click();
  await expect(page).toHaveURL('/about#contact');
  await expect(panelB).toBeHidden();
  await toggle.click();
  await item('Back').click();
  await expect(page).toHaveURL('/about');
});

test('Contact is highlighted at Contact, and Back goes home from a first page', async ({
  context,
  page,
}) => {
  await page.goto('/');
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void open('/about#contact')),
  ]);
  const { toggle, item } = menuOn(tab);
  await toggle.click();
  await expect(item('Contact')).toHaveAttribute('aria-current', 'page');
  await expect(item('About')).not.toHaveAttribute('aria-current');
  await item('Back').click();
  await expect(tab).toHaveURL('/');
});

test("a tournament page's year opens C alone", async ({ page }) => {
  const { panelB, panelC, item } = menuOn(page);
  const current = await currentTournament(page);
  await page.goto(current.url);
  await page.getByLabel(`${current.year} and other years`).click();
  await expect.poll(() => panelC.boundingBox()).toMatchObject({ x: 50, width: 100 });
  await expect(panelB).toBeHidden();
  await item(current.year).click();
  await expect(item(current.name)).toHaveAttribute('aria-current', 'page');
});

test('the keyboard reaches every level, and Escape returns the focus', async ({ page }) => {
  const { toggle, panelB, panelC } = menuOn(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto('/about');
  await press('Tab', 'Tab', 'Enter');
  await expect(toggle).toHaveAttribute('aria-expanded', 'true');
  await expect(panelB.getByRole('button', { name: 'Tournaments' })).toBeVisible();
  await press('Tab', 'Tab', 'Tab', 'Tab', 'Space');
  await expect(panelC.getByRole('button').first()).toBeFocused();
  await press('Enter');
  await expect(page.locator('.menu-tournaments a').first()).toBeFocused();
  await press('Escape');
  await expect(toggle).toBeFocused();
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
  await press('Tab');
  await expect(page.locator('.rail > [aria-label=Back]')).toBeFocused();
});

test('a click made before the menu has loaded is replayed', async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.goto('/about');
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await menuOn(page).toggle.click();
  release();
  await expect(menuOn(page).panelB).toBeVisible();
  await expect(page).toHaveURL('/about');
});

for (const files of ['js', 'css']) {
  test(`if the menu's ${files} fails to load, the toggle leads to the list page`, async ({
    page,
  }) => {
    await page.goto('/about');
    await page.route(`**/*.${files}*`, (route) => route.abort());
    await menuOn(page).toggle.click();
    await expect(page).toHaveURL(/\/tournaments\/?$/);
  });
}

test('if the years fail to load, the menu says so and links to the list page', async ({ page }) => {
  const { toggle, panelB, item } = menuOn(page);
  await page.route('**/menu/years.json', (route) => route.abort());
  await page.goto('/about');
  await toggle.click();
  await expect(panelB.getByRole('status')).toContainText('did not load');
  await item('Tournaments').click();
  await expect(page).toHaveURL(/\/tournaments\/?$/);
});

test('a year that fails to load says so, and opening it again tries again', async ({ page }) => {
  const { toggle, item } = menuOn(page);
  const { year, sameYear } = await currentTournament(page);
  await page.route('**/menu/tournaments/*', (route) => route.abort(), { times: 1 });
  await page.goto('/about');
  await toggle.click();
  await page.getByRole('button', { name: 'Tournaments', exact: true }).click();
  await item(year).click();
  await expect(item('Did not load. See all')).toBeFocused();
  await item(year).click();
  await item(year).click();
  await expect(item(sameYear[0].name)).toBeFocused();
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('both panels fit, stay open under a finger, and close on a tap outside', async ({
    page,
  }) => {
    const { panelB, panelC, item } = await openToTournaments(page, 'tap');
    expect(await panelB.boundingBox()).toMatchObject({ x: 0, y: 50, width: 260 });
    expect(await panelC.boundingBox()).toMatchObject({ x: 260, width: 100 });
    await expect(page.locator('.menu-panels')).toHaveCSS('z-index', '10004');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await item('Tournaments').tap();
    await expect(panelC).toBeHidden();
    await page.touchscreen.tap(340, 400);
    await expect(panelB).toBeHidden();
  });
});

for (const [colorScheme, viewport] of [
  ['light', DESKTOP],
  ['dark', PHONE],
] as const) {
  test(`axe finds nothing with the menu open or closed, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const { panelB } = await openToTournaments(page);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(panelB).toBeHidden();
    await expectAccessible(page);
  });
}
