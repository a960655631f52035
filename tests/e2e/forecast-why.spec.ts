import { expect, test } from '../support/fixtures.ts';
import { expectNoSidewaysScroll } from '../support/pages.ts';
import { startSite, type Site } from '../support/site.ts';

const PASSWORD = 'a password for the forecast';
const EARLIER = `tournament,date,draw,round,winner,loser,score
Old Open,2020-03-01,women,Semi Final,Ann One,Cat Three,"11-1, 11-2, 11-1"
Old Open,2020-03-01,women,Semi Final,Bea Two,Dee Four,"11-9, 9-11, 11-9, 9-11, 11-9"
Old Open,2020-03-02,women,Final,Bea Two,Ann One,"12-10, 2-11, 12-10, 2-11, 12-10"`;
const WHY =
  /The model favours Ann One \(\d+%\).* head-to-head, which Bea Two leads 1-0 in meetings covered here since \d+\./;

let site: Site;
test.beforeAll(async () => {
  site = await startSite({ OWNER_PASSWORD: PASSWORD });
  await site.owner.importCsv(EARLIER);
  await site.owner.addTournament({
    name: 'Why Open',
    tFormat: '16',
    start_date: '2030-05-01',
    end_date: '2030-05-04',
  });
});
test.afterAll(() => site?.stop());
test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test('the desk, the editor and the preview say why, and the record says what is a backtest', async ({
  page,
}) => {
  await page.goto(`${site.url}/admin`);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Login' }).tap();
  await page.getByLabel('Paste results and order of play').tap();
  await page.keyboard.insertText("Women's Final, 4 May 2030\n14:00 Ann One v Bea Two");
  await page.getByRole('link', { name: 'Review', exact: true }).tap();
  await page.getByRole('button', { name: 'Confirm' }).tap();

  const card = page.getByRole('article', { name: 'Ann One v Bea Two' });
  await expect(card).toContainText(WHY);
  await card.getByRole('button', { name: 'Bea Two' }).tap();
  await page.getByRole('button', { name: /^Publish/ }).tap();
  await expect(card.getByRole('link', { name: 'View the page' })).toBeVisible();
  await card.getByRole('link', { name: 'Open in the editor' }).tap();
  await expect(page.getByLabel('Pick', { exact: true })).toHaveValue(/Two/);
  await expect(page.getByText(WHY)).toBeVisible();

  await page.goBack();
  await site.owner.untilLive();
  await card.getByRole('link', { name: 'View the page' }).tap();
  await expect(page.locator('.story')).toContainText(/model|forecast|favourite/);
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: 'Its record' }).tap();
  await expect(page.getByText('The model’s figures here are a backtest')).toBeVisible();
});
