import { expect, test } from '../support/fixtures.ts';

const footerLink = (page, name) => page.getByRole('contentinfo').getByRole('link', { name });

/** A reply with no content leaves the browser on the old page, as a stalled one does. */
async function startStalledNavigation(page) {
  await page.route('**/tournaments', (route) => route.fulfill({ status: 204 }));
  await footerLink(page, 'Tournaments').click();
}

async function loaderInFirstFrame(page) {
  await page.waitForFunction(() => 'firstFrame' in window);
  return page.evaluate(() => window.firstFrame);
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() =>
    requestAnimationFrame(function look() {
      const loader = document.querySelector('.loader');
      if (!loader) return void requestAnimationFrame(look);
      const { display, animationDuration } = getComputedStyle(loader);
      window.firstFrame = display === 'none' ? 'absent' : `closing for ${animationDuration}`;
    }),
  );
  await page.goto('/about');
});

test('the loader opens onto the next page in 0.75 s, but not on arrival, reload or Back', async ({
  page,
}) => {
  expect(await loaderInFirstFrame(page)).toBe('absent');
  await footerLink(page, 'Tournaments').click();
  await expect(page).toHaveURL(/\/tournaments\/?$/);
  expect(await loaderInFirstFrame(page)).toBe('closing for 0.75s');
  await expect(page.locator('.loader')).toBeHidden();
  await page.reload();
  expect(await loaderInFirstFrame(page)).toBe('absent');
  await page.goBack();
  expect(await loaderInFirstFrame(page)).toBe('absent');
});

test('the loader covers a slow navigation, takes no clicks and is forced shut after 8 s', async ({
  page,
}) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await startStalledNavigation(page);
  const loader = page.locator('.loader');
  expect(await loader.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await expect(loader).toHaveCSS('pointer-events', 'none');
  await page.clock.runFor(7999);
  await expect(page.locator('html')).toHaveAttribute('data-loader', 'covering');
  await page.clock.runFor(1);
  await expect(loader).toBeHidden();
});

test('a page that Back restores from memory is uncovered', async ({ page }) => {
  await startStalledNavigation(page);
  await expect(page.locator('.loader')).toBeVisible();
  // Playwright turns the back/forward cache off, so the test sends the browser's event itself.
  await page.evaluate(() =>
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })),
  );
  expect(await page.locator('.loader').isVisible()).toBe(false);
});

test('a jump within the page or a link opened in a new tab is not covered', async ({ page }) => {
  await page.getByRole('link', { name: 'Skip to content' }).press('Enter');
  await footerLink(page, 'Home').click({ modifiers: ['ControlOrMeta'] });
  expect(await page.locator('.loader').isVisible()).toBe(false);
});

test('there is no loader with reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await footerLink(page, 'Tournaments').click();
  await expect(page).toHaveURL(/\/tournaments\/?$/);
  expect(await loaderInFirstFrame(page)).toBe('absent');
});
