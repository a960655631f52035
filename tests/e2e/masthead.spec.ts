import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { colourAt, plainPicture } from '../support/pictures.ts';
import { startSite } from '../support/site.ts';

test.use({ viewport: { width: 360, height: 740 } });

const sectionsOf = (page: Page) => page.getByRole('navigation', { name: 'Sections' });

test('the name and the sections head each page, with the one in hand in view', async ({ page }) => {
  await page.goto('/');
  await expect(sectionsOf(page).getByRole('link', { name: 'Squash Previews' })).toBeVisible();
  for (const name of ['Tournaments', 'Players', 'Subscribe']) {
    await sectionsOf(page).getByRole('link', { name }).click();
    await expect(page).toHaveURL(new RegExp(`/${name.toLowerCase()}/?$`));
    const current = sectionsOf(page).locator('[aria-current]');
    await expect(current).toHaveText(name);
    await expect(current).toBeInViewport({ ratio: 0.95 });
    await expect(page.getByRole('link', { name: 'Squash Previews' })).toBeInViewport();
    expect((await page.getByRole('main').boundingBox())!.y).toBeLessThan(100);
    await expectNoSidewaysScroll(page);
  }
  await page.getByRole('contentinfo').getByRole('link', { name: 'Record' }).click();
  await expect(sectionsOf(page).getByText('Record')).toBeInViewport({ ratio: 0.95 });

  await page.setViewportSize({ width: 1440, height: 900 });
  for (const path of ['/', '/about']) {
    await page.goto(path);
    await expect(sectionsOf(page).getByRole('link')).toHaveCount(8);
    for (const link of await sectionsOf(page).getByRole('link').all())
      await expect(link).toBeInViewport({ ratio: 0.95 });
  }
});

test('the owner sets a logo and an accent, and takes both back', async ({ page, context }) => {
  const site = await startSite();
  try {
    const reader = await context.newPage();
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const choose = (name: string, buffer: Buffer) =>
      page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: '' });
    const bytesAt = async (path: string) => (await page.request.get(site.url + path)).body();
    const linked = async (rel: string) =>
      bytesAt((await reader.locator(`link[rel=${rel}]`).getAttribute('href'))!);
    async function saveAndRead() {
      await press('Save site');
      await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
      await site.owner.untilLive();
      await reader.goto(site.url);
    }
    const subscribe = sectionsOf(reader).getByRole('link', { name: 'Subscribe' });

    await openAdmin(page, site.owner);
    await page.getByRole('link', { name: /^More/ }).first().click();
    await page.getByRole('main').getByRole('link', { name: /^Site/ }).click();
    await choose('logo.svg', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'));
    await expect(page.getByRole('alert')).toContainText('An SVG drawing cannot be used');
    await choose('logo.png', await plainPicture('red', 900, 200).png().toBuffer());
    await expect(page.getByText('takes the place of the site’s name')).toBeVisible();
    await page.getByLabel('Accent colour').fill('navyish');
    await press('Save site');
    await expect(page.getByText('must be a colour such as #1e90ff').first()).toBeVisible();
    await page.getByLabel('Accent colour').fill('#000080');
    await expectAccessible(page);
    await saveAndRead();

    const logo = sectionsOf(reader).getByRole('img', { name: 'Squash Previews' });
    await expect(logo).toHaveJSProperty('naturalWidth', 720);
    await expect(subscribe).toHaveCSS('background-color', 'rgb(0, 0, 128)');
    for (const colorScheme of ['dark', 'light'] as const) {
      await reader.emulateMedia({ colorScheme });
      await expectAccessible(reader);
    }
    for (const icon of [
      await linked('icon'),
      await linked('apple-touch-icon'),
      await bytesAt('/favicon.svg'),
    ])
      expect(await colourAt(icon)).toBe('red');
    const { icons } = JSON.parse(String(await linked('manifest')));
    const sizes = icons.map(async ({ src }) => (await sharp(await bytesAt(src)).metadata()).width);
    expect(await Promise.all(sizes)).toEqual([192, 512]);

    await press('Reload to see it here');
    await expect(page.getByRole('button', { name: 'Save site' })).toHaveCSS(
      'background-color',
      'rgb(0, 0, 128)',
    );
    await press('Remove logo');
    await expect(page.getByText('Logo removed.')).toBeVisible();
    await press('Reset');
    await saveAndRead();
    await expect(logo).toHaveCount(0);
    await expect(subscribe).toHaveCSS('background-color', 'rgb(30, 144, 255)');
    expect(await colourAt(await linked('apple-touch-icon'), 0.4, 0.6)).toBe('blue');
  } finally {
    await site.stop();
  }
});
