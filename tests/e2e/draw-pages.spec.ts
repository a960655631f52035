import { expect, test, type Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { addSeededDraw, playRound } from '../support/seeded-draw.ts';
import { startSite, type Site } from '../support/site.ts';

const CREDIT = { title: 'Placeholder Open', url: 'https://en.wikipedia.org/wiki/Placeholder_Open' };

let site: Site;
let small: { tourn_id: number };
let large: { tourn_id: number };

test.describe.configure({ mode: 'serial' });
test.use({ viewport: { width: 390, height: 800 }, reducedMotion: 'reduce' });

test.beforeAll(async () => {
  site = await startSite();
  small = await addSeededDraw(site.owner, 24, { credit: CREDIT });
  large = await addSeededDraw(site.owner, 128);
});
test.afterAll(() => site.stop());

const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'This tournament' }).getByRole('link', { name }).click();

async function openFromHome(page: Page, { tourn_id }: { tourn_id: number }) {
  await site.owner.post('/api/site', { pinned_tourn_id: tourn_id });
  await site.owner.untilLive();
  await page.goto(site.url);
  await expect(page.getByRole('table').getByRole('rowheader')).toHaveCount(5);
  await page.getByRole('link', { name: 'Every player’s chances' }).click();
  await expect(page.getByRole('heading', { name: 'Title chances' })).toBeVisible();
  return page.getByRole('region', { name: 'Bracket of the women’s draw' });
}

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('draw day shows all 24 players, each round of the bracket, and whom a winner meets', async ({
    page,
  }) => {
    const bracket = await openFromHome(page, small);
    await expect(page.getByRole('rowheader')).toHaveCount(24);
    await expect(page.getByRole('row', { name: /^Ann One \[1\] 100/ })).toBeVisible();
    await expect(page.getByRole('link', { name: CREDIT.title })).toHaveAttribute(
      'href',
      CREDIT.url,
    );
    await expect(page.getByRole('link', { name: 'CC BY-SA 4.0' })).toBeVisible();
    await openTab(page, 'Bracket');
    await expect(page.getByLabel('Path of')).toBeHidden();

    await bracket.locator('label', { hasText: 'SF' }).click();
    await expect(bracket.getByRole('heading')).toHaveText(['Semi-final', 'Final']);
    await bracket.locator('label', { hasText: 'R1' }).click();
    await expect(bracket.getByRole('heading')).toHaveText(['First round', 'Second round']);
    await bracket.getByRole('link').first().click();
    await expect(page.getByText(/(The winner meets|goes on to face) Ann One/)).toBeVisible();
  });
});

test('later chances wait behind the switch, and a path ends at a defeat only with it', async ({
  page,
}) => {
  await playRound(site.owner, small.tourn_id, 'Round 1');
  const bracket = await openFromHome(page, small);
  await expect(page.getByRole('rowheader')).toHaveCount(24);
  await openTab(page, 'Bracket');
  const path = page.getByRole('combobox', { name: 'Path of' });
  const loser = (await page.locator('.result a .side:not(.winner) .name').first().textContent())!;
  await path.selectOption({ label: loser });
  await expect(bracket.getByRole('listitem')).toHaveCount(5);
  await expectAccessible(page);

  await page.getByLabel('Show results').check();
  await path.selectOption({ label: loser });
  await expect(bracket.getByRole('listitem')).toHaveCount(1);
  await expect(bracket.locator('.followed')).toContainText(loser);
  await openTab(page, 'Chances');
  await expect(page.getByRole('rowheader')).toHaveCount(16);
  await expect(page.getByRole('columnheader', { name: 'Change' })).toBeVisible();
  await openTab(page, 'Bracket');
  await path.selectOption({ label: 'Everyone' });
  await expect(bracket.getByRole('listitem')).toHaveCount(16 + 8);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('a draw of 128 never leaves a phone blank, and joins its final to the rest on a desktop', async ({
  page,
}) => {
  const bracket = await openFromHome(page, large);
  await expect(page.getByRole('rowheader')).toHaveCount(16);
  await page.getByLabel('Show all 128 players').check();
  await expect(page.getByRole('rowheader')).toHaveCount(128);
  await expectNoSidewaysScroll(page);

  await openTab(page, 'Bracket');
  for (const tab of ['R2', 'R3', 'R4', 'QF', 'SF', 'F', 'R1']) {
    await bracket.getByRole('listitem').last().scrollIntoViewIfNeeded();
    await bracket.locator('label', { hasText: new RegExp(`^\\s*${tab}\\b`) }).click();
    await expect(bracket).toBeInViewport();
  }

  for (const width of [1280, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(bracket.getByRole('heading')).toHaveCount(7);
    for (const place of [0, 63]) {
      await bracket.getByRole('link').nth(place).scrollIntoViewIfNeeded();
      const [first, second, final] = await bracket.locator('li > *').evaluateAll((boxes) =>
        boxes.slice(-3).map((box) => {
          const { y, height } = box.getBoundingClientRect();
          return y + height / 2;
        }),
      );
      expect(final).toBeCloseTo((first! + second!) / 2, 0);
    }
    await expectNoSidewaysScroll(page);
  }
});
