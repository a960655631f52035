import { expect, test } from '../support/fixtures.ts';
import { PHONE } from '../support/menu.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { plainPicture } from '../support/pictures.ts';
import { startSite, type Site } from '../support/site.ts';

const PASSWORD = 'a password for the biographies';
const ORIGINAL = 'https://photos.example/ann';
const TERMS = 'https://licences.example/by-4';

let site: Site;
test.beforeAll(async () => {
  site = await startSite({ OWNER_PASSWORD: PASSWORD });
  await site.owner.importCsv(
    [
      'tournament,draw,round,date,player_one,player_two,winner,score',
      'Old Open,women,Final,2020-05-04,Ann One,Bea Two,Ann One,"11-4, 11-6, 11-8"',
      'Life Open,women,Final,2030-05-04,Ann One,Bea Two,,',
    ].join('\n'),
  );
  await site.owner.importCsv('name,born,height\nBea Two,4 May 2005,1.75 m');
});
test.afterAll(() => site?.stop());
test.use({ viewport: PHONE, hasTouch: true });

test('a biography, a credit and a true head-to-head reach the preview', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const link = (name: string | RegExp) => page.getByRole('link', { name, exact: true }).first();
  await page.goto(`${site.url}/admin`);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button('Login').tap();
  await link('More').tap();
  await link(/^Players Names/).tap();
  await link(/^Ann One/).tap();

  await page.getByLabel('Date of birth').fill('2000-05-05');
  await page.getByLabel('Height').fill('5.6');
  await page.getByLabel('Plays').selectOption('Left-handed');
  await page.getByLabel('Style').fill('Volleys <b>early</b>, and hunts the short ball.');
  await button('Save player').tap();
  await expect(page.getByLabel('Height')).toHaveAccessibleDescription(/not a player’s height/);
  await page.getByLabel('Height').fill('5’6”');
  await button('Save player').tap();
  await expect(page.getByLabel('Height')).toHaveValue('168 cm');

  const chooser = page.waitForEvent('filechooser');
  await button('Choose picture').tap();
  const buffer = await plainPicture('green').jpeg().toBuffer();
  await (await chooser).setFiles({ name: 'ann.jpg', mimeType: 'image/jpeg', buffer });
  await page.getByLabel('Photographer').fill('Pat Lens');
  await page.getByLabel('Licence', { exact: true }).fill('CC BY 4.0');
  await page.getByLabel('Link to the original').fill(ORIGINAL);
  await page.getByLabel('Link to the terms').fill(TERMS);
  await button('Save credit').tap();
  await expect(page.getByText('Credited to Pat Lens, CC BY 4.0')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await link('Desk').tap();
  await button('True head-to-head').tap();
  await page.getByLabel('Wins for Ann One').fill('0');
  await page.getByLabel('Wins for Bea Two').fill('2');
  await button('Save head-to-head').tap();
  await expect(page.getByLabel('Wins for Ann One')).toHaveAccessibleDescription(/has won 1/);
  await page.getByLabel('Wins for Ann One').fill('5');
  await button('Save head-to-head').tap();
  await expect(page.getByText('This archive has 1-0, and 4-2 came before it.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Facts' })).toContainText('5-2');

  await site.owner.untilLive();
  // The bar above has a link of the same name, to the player who was saved last.
  await page.getByRole('article').getByRole('link', { name: 'View the page' }).tap();
  // The ages are those on the day of the match.
  await expect(page.getByRole('row', { name: '29 Age 25' })).toBeVisible();
  await expect(page.getByRole('row', { name: '1.68 m Height 1.75 m' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Left-handed Plays –' })).toBeVisible();
  await expect(page.getByText('Volleys <b>early</b>')).toBeVisible();
  await expect(link('Pat Lens')).toHaveAttribute('href', ORIGINAL);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.locator('.contender').getByRole('link', { name: 'Ann One' }).tap();
  await expect(page).toHaveURL(/players\/ann-one/);
  await expect(link('CC BY 4.0')).toHaveAttribute('href', TERMS);
});
