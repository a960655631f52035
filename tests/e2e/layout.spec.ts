import type { Locator } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { snapshotOf } from '../support/pages.ts';

test('/home is the same page as /', async ({ page }) => {
  await page.goto('/');
  const home = await page.getByRole('main').innerText();
  await page.goto('/home');
  await expect(page).toHaveURL(/\/home\/?$/);
  await expect(page.getByRole('main')).toHaveText(home, { useInnerText: true });
});

test('pictures and type are smaller under 650 px or in portrait', async ({ page, starterUrl }) => {
  const expectScaled = async (part: Locator, property: string, roomy: string, small: string) => {
    for (const [width, height, size] of [
      [650, 400, roomy],
      [649, 400, small],
      [900, 1200, small],
    ] as const) {
      await page.setViewportSize({ width, height });
      await expect(part).toHaveCSS(property, size);
    }
  };
  const { matches } = await snapshotOf(starterUrl);
  await page.goto(matches.find(({ rndName }) => rndName === 'Round 2').url);
  await expectScaled(page.locator('main header .headline').first(), 'font-size', '36px', '24px');
  await expectScaled(page.locator('main header img').first(), 'width', '96px', '56px');

  await page.locator('main a[href^="/players/"]:visible').first().click();
  await expect(page).toHaveURL(/\/players\//);
  await expectScaled(page.locator('main header img').first(), 'width', '176px', '112px');
});
