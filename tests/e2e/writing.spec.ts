import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { addDraft, button, markdownOf, saveStatus, saveWith } from '../support/editor-page.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { plainPicture } from '../support/pictures.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, actionTimeout: 10_000 });

const link = (page: Page, name: RegExp) => page.getByRole('main').getByRole('link', { name });
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

async function tapTo(page: Page, screen: RegExp) {
  await link(page, /^More$/).tap();
  await link(page, screen).tap();
}

test('an article is written by thumb, survives mishaps, and goes to the trash and back', async ({
  page,
  context,
  ownerApi,
}) => {
  test.setTimeout(150_000);
  const match = await addDraft(ownerApi, 'Scribe', {
    draft: false,
    predictionString: '3-1 Ann Scribe',
  });
  await openAdmin(page, ownerApi);
  await tapTo(page, /^Articles/);
  await link(page, /New article/).tap();
  await field(page, 'Headline').fill('A final to come');
  await field(page, 'Text').fill('Ann Scribe meets Bea Scribe.');
  await field(page, 'Tournament').selectOption(`${match.tourn_id}`);

  await button(page, 'More tools').tap();
  await button(page, 'Player').tap();
  await button(page, 'Link Ann Scribe and Bea Scribe').tap();
  await button(page, 'Quote').tap();
  await field(page, 'What was said').fill('Placeholder words.');
  await field(page, 'Who said it').fill('A coach');
  await button(page, 'Place the quote').tap();
  await button(page, 'Picture').tap();
  await field(page, 'Caption').fill('The court');
  await field(page, 'Credit').fill('Cat Three');
  const buffer = await plainPicture('teal', 900, 500).png().toBuffer();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose and place').tap(),
  ]);
  await chooser.setFiles({ name: 'court.png', mimeType: 'image/png', buffer });
  await expect(field(page, 'Text').getByLabel('Caption')).toHaveValue('The court');
  await expect(field(page, 'Text').getByLabel('Credit')).toHaveValue('Cat Three');
  await button(page, 'Card').tap();
  await page.getByRole('button', { name: /^This match/ }).tap();

  await page.reload();
  await expect(page.locator('.prose .speaker')).toHaveText('— A coach');
  await expect(page.locator('.prose .live-card')).toContainText('Our pick: 3-1 Ann Scribe.');
  await page.locator('.prose figure img').scrollIntoViewIfNeeded();
  await expect(page.locator('.prose figure img')).not.toHaveJSProperty('naturalWidth', 0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.route('**/api/articles', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(page, 'Save draft').tap();
  await expect(page.getByRole('alert')).toBeVisible();
  await saveWith(page, 'Publish now');
  const articles: { title: string }[] = await ownerApi.get('/api/articles');
  expect(articles.filter(({ title }) => title === 'A final to come')).toHaveLength(1);

  const other = await context.newPage();
  await other.goto(page.url());
  await field(other, 'Headline').fill('From the other tab');
  await field(other, 'Standfirst').fill('Only typed there.');
  await saveWith(other, 'Save');
  await other.close();
  await field(page, 'Headline').fill('A final at last');
  await button(page, 'Save').tap();
  await expect(saveStatus(page)).toContainText('first choose');
  await button(page, 'Keep mine').tap();
  await saveWith(page, 'Save');
  await expect(field(page, 'Standfirst')).toHaveValue('Only typed there.');

  await ownerApi.deleteMatch(match.id);
  await page.reload();
  await expect(page.locator('.prose')).toContainText('This match is deleted or not published');

  await tapTo(page, /^Articles/);
  await button(page, 'Delete: A final at last').tap();
  await button(page, 'Undo: A final at last').tap();
  await expect(link(page, /A final at last/)).toBeVisible();
  await button(page, 'Delete: A final at last').tap();
  await expect(page.getByText('is in the trash')).toBeVisible();
  await tapTo(page, /^Trash/);
  await button(page, 'Restore: A final at last').tap();
  await link(page, /Edit: A final at last/).tap();
  expect(await markdownOf(field(page, 'Text'))).toMatch(/\[\[match \d+\]\]/);
});

test('one tap drafts a round-up, and a write-up’s picture reaches its page', async ({
  page,
  ownerApi,
}) => {
  const result = { winner: 'ann-penn', score: '11-1, 11-2, 11-3' };
  const match = await addDraft(ownerApi, 'Penn', { draft: false, date_time: '2011-03-30', result });
  await openAdmin(page, ownerApi);
  await tapTo(page, /^Articles/);
  await field(page, 'Tournament').selectOption(`${match.tourn_id}`);
  await button(page, 'Day’s round-up').tap();
  await expect(field(page, 'Text')).toContainText('Penn');
  await expect(page.getByLabel('It tells results')).toHaveValue('true');

  await link(page, /^Matches$/).tap();
  await field(page, 'Tournament').selectOption(`${match.tourn_id}`);
  await page.locator(`a[href$="/admin/update/${match.id}"]`).first().tap();
  await field(page, 'Headline').fill('Penn against Penn');
  await button(page, 'Picture').first().tap();
  const buffer = await plainPicture('navy').png().toBuffer();
  await page
    .locator('.writing input[type=file]')
    .first()
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await expect(page.locator('.prose figure img')).toHaveAttribute('width', '300');
  await saveWith(page, 'Save');
  await ownerApi.untilLive();
  await link(page, /Public page/).tap();
  await expect(page.getByRole('heading', { name: 'Penn against Penn' })).toBeVisible();
  await page.locator('.prose figure img').scrollIntoViewIfNeeded();
  await expect(page.locator('.prose figure img')).not.toHaveJSProperty('naturalWidth', 0);
});
