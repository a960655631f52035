import { expect, test } from '../support/fixtures.ts';
import { DESKTOP, menuOn } from '../support/menu.ts';

test.use({ viewport: DESKTOP });

test('a page is in en-GB, and its first stop skips to the content', async ({ page }) => {
  await page.goto('/about');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-GB');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/about#main');
});

test('the rail is 50 px wide, and becomes a bar under 600 px or in portrait', async ({ page }) => {
  await page.goto('/about');
  for (const [width, height, rail, offset] of [
    [600, 400, { width: 50, height: 400 }, 50],
    [599, 400, { width: 599, height: 50 }, 0],
    [900, 1200, { width: 900, height: 50 }, 0],
  ] as const) {
    await page.setViewportSize({ width, height });
    expect(await page.locator('.rail').boundingBox()).toMatchObject(rail);
    expect(await page.getByRole('main').boundingBox()).toMatchObject({ x: offset });
  }
});

test('padding and spacing step up with the width', async ({ page }) => {
  await page.goto('/');
  const box = async (selector) => (await page.locator(selector).first().boundingBox())!;
  for (const [width, padding, top, spacing] of [
    [550, 5, 0, 5],
    [551, 12, 0, 5],
    [599, 12, 0, 5],
    [600, 12, 0, 10],
    [650, 12, 0, 10],
    [651, 30, 0, 10],
    [800, 30, 0, 10],
    [801, 40, 0, 10],
    [999, 40, 0, 10],
    [1000, 40, 0, 20],
    [1001, 50, 0, 20],
    [1200, 50, 0, 20],
    [1201, 150, 25, 20],
    [3001, 150, 25, 20],
  ]) {
    await page.setViewportSize({ width, height: 400 });
    const [main, column] = [await box('main'), await box('main .column')];
    const measured = {
      text: (await box('h1')).x - column.x,
      top: column.y - main.y,
    };
    // Running text keeps 14 px from the edge of a phone.
    expect(measured, `at ${width} px`).toEqual({
      text: Math.max(padding, 14),
      top,
    });
    await expect(page.locator('.site-footer')).toHaveCSS('padding-left', `${padding}px`);
    await expect(page.locator('main')).toHaveCSS('--spacing-step', `${spacing}px`);
  }
});

test('type is small under 650 px or in portrait', async ({ page }) => {
  await page.goto('/');
  for (const [width, height, size] of [
    [649, 400, '36px'],
    [650, 400, '56px'],
    [900, 1200, '36px'],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(page.locator('.lead h2')).toHaveCSS('font-size', size);
  }
});

test('the headline face is ours, small, and in time to shift nothing', async ({ page }) => {
  const fonts: Promise<Buffer>[] = [];
  page.on('response', (reply) => reply.url().endsWith('.woff2') && fonts.push(reply.body()));
  await page.goto('/');
  const faces = await page.evaluate(async () =>
    [...(await document.fonts.ready)]
      .filter(({ status }) => status === 'loaded')
      .map(({ family, display }) => [family, display]),
  );
  expect(faces).toEqual([['Newsreader', 'optional']]);
  expect(Buffer.concat(await Promise.all(fonts)).length).toBeLessThanOrEqual(25_000);
});

test('the front page leads to its lead story, and the menu to each section', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByText('Latest tournament')).toBeVisible();
  await expect(page.locator('.lead .flag').first()).toHaveJSProperty('naturalWidth', 60);
  await page.locator('.lead h2 a').click();
  await expect(page).toHaveURL(/\/preview\//);
  const { toggle, item } = menuOn(page);
  for (const section of ['Today', 'Articles', 'Players', 'Ratings', 'Record']) {
    await toggle.click();
    await item(section).click();
    await expect(page).toHaveURL(new RegExp(`/${section.toLowerCase()}/?$`));
  }
});

test("the rail's back button goes back in history", async ({ page }) => {
  await page.goto('/about');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Tournaments' }).click();
  await expect(page).toHaveURL(/\/tournaments\/?$/);
  await page.getByRole('link', { name: 'Back', exact: true }).click();
  await expect(page).toHaveURL('/about');
});

test('React and the menu’s years load only once the toggle is hovered', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const menuFiles = () => fetched.filter((url) => /\/(client|Menu)\.|menu\/.*\.json/.test(url));
  await page.goto('/about', { waitUntil: 'networkidle' });
  expect(menuFiles()).toEqual([]);
  await menuOn(page).toggle.hover();
  await expect.poll(menuFiles).toHaveLength(3);
  await expect(menuOn(page).toggle).toHaveAttribute('aria-expanded', 'false');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the toggle is a link to the list of tournaments', async ({ page }) => {
    await page.goto('/about');
    await menuOn(page).toggle.click();
    await expect(page).toHaveURL(/\/tournaments\/?$/);
  });
});
