import { expect, test } from '../support/fixtures.ts';
import { startSite, type Site } from '../support/site.ts';

const PASSWORD = 'a password for the first day';
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let site: Site;
test.beforeAll(async () => void (site = await startSite({ OWNER_PASSWORD: PASSWORD })));
test.afterAll(() => site?.stop());
test.use({ ...PHONE, actionTimeout: 10_000 });

test('a new owner takes an empty site to a published day by tapping alone', async ({
  page,
  browser,
}) => {
  const follow = (name: string | RegExp) => page.getByRole('link', { name }).first().tap();
  const press = (name: string) => page.getByRole('button', { name }).tap();

  await page.goto(site.url);
  await page.getByLabel('Menu', { exact: true }).tap();
  for (let taps = 0; taps < 3; taps++) await page.locator('.menu-brand').tap();
  await page.getByLabel('Password').fill(PASSWORD);
  await press('Login');
  await follow('Admin');

  await follow(/^More$/);
  await follow(/^Tournaments Dates/);
  await follow('Add tournament');
  await page.getByLabel('Name', { exact: true }).fill('First Open');
  await page.getByLabel('First day').fill('2030-05-01');
  await page.getByLabel('Last day').fill('2030-05-03');
  await page.getByLabel('Format', { exact: true }).selectOption('8');
  await press('Save tournament');
  await expect(page.getByRole('heading', { name: 'Edit tournament' })).toBeVisible();

  await follow(/^More$/);
  await follow(/^Players Names/);
  await follow('Add player');
  await page.getByLabel('Name', { exact: true }).fill('Ann One');
  await page.getByLabel('Gender').selectOption('Female');
  await page.getByLabel('Country').fill('WAL');
  await press('Save player');
  await expect(page.getByRole('heading', { name: 'Edit player' })).toBeVisible();

  await follow(/^Desk$/);
  await page
    .getByLabel('Paste results and order of play')
    .fill("Women's Quarter-Finals, 1 May\n18:00 Ann One v Bea Two\n19:00 Cat Three v Dee Four");
  await follow(/^Review$/);
  await press('Confirm');
  const card = page.getByRole('article', { name: 'Ann One v Bea Two' });
  await card.getByRole('button', { name: 'Bea Two' }).tap();
  await card.getByRole('button', { name: '3-1' }).tap();
  await press('Publish 2 matches');
  await expect(page.getByText('Saved 2 matches.')).toBeVisible();
  await site.owner.untilLive();

  const visitor = await browser.newPage({ ...PHONE, javaScriptEnabled: false });
  await visitor.goto(site.url);
  const main = visitor.getByRole('main');
  await main.getByRole('link', { name: 'See all matches' }).tap();
  await expect(main).toContainText('Cat Three');
  await main
    .getByRole('link', { name: /Ann One/ })
    .first()
    .tap();
  await expect(visitor.getByRole('heading', { level: 1 })).toContainText(/Ann One.*Bea Two/s);
  await expect(main).toContainText('18:00');
  await expect(main).toContainText('Wales');
  await expect(main).toContainText(/pick.*(Bea Two.{0,12}3.1|3.1.{0,12}Bea Two)/is);
  await visitor.close();
});
