import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, actionTimeout: 15_000 });

const WON = '11-4, 11-6, 11-8';
const PAIRS = [
  ['Ann Quiz', 'Bea Riddle'],
  ['Cat Puzzle', 'Dee Poser'],
  ['Eve Teaser', 'Fay Query'],
  ['Gia Wonder', 'Hal Ponder'],
];
const PASTE = ['Quarter-finals, 2 March', ...PAIRS.map(([a, b]) => `${a} bt ${b} ${WON}`)];
/** Each loser's surname has lost its last letter. */
const FILE = [
  'tournament,draw,round,date,winner,loser,score',
  ...PAIRS.map(([a, b]) => `Asking Cup,women,QF,2011-05-20,${a},${b!.slice(0, -1)},"${WON}"`),
];

const group = (page: Page, name: string | RegExp) => page.getByRole('group', { name });
const choice = (page: Page, name: string | RegExp, label: string) =>
  group(page, name).getByRole('button', { name: new RegExp(`^${label}`) });

async function chooseFile(page: Page, lines: string[]) {
  const choosing = page.waitForEvent('filechooser');
  await page
    .getByText(/^Choose (a|another) file$/)
    .first()
    .tap();
  const buffer = Buffer.from(lines.join('\n'));
  await (await choosing).setFiles({ name: 'asking.csv', mimeType: 'text/csv', buffer });
}

test('questions are answered, corrected and answered by kind, on the desk and on Data', async ({
  page,
  ownerApi,
}) => {
  const { tourn_id } = await ownerApi.addTournament({
    name: 'Asking Open',
    tFormat: '8',
    start_date: '2011-03-01',
    end_date: '2011-03-05',
  });
  await openAdmin(page, ownerApi);
  await page.getByLabel('Tournament', { exact: true }).selectOption(String(tourn_id));
  await page.getByLabel('Paste results').fill(PASTE.join('\n'));
  await page.getByRole('link', { name: 'Review', exact: true }).tap();

  const confirm = page.getByRole('button', { name: 'Confirm' });
  await expect(group(page, /^Line 2:/)).toContainText(PASTE[1]!);
  await expect(confirm).toBeDisabled();
  await page.getByRole('button', { name: 'Answer four questions first.' }).tap();
  await expect(group(page, /^Line 2:/)).toBeFocused();
  await choice(page, /^Line 2:/, 'Men').tap();
  await page.reload();
  await expect(choice(page, /^Line 2:/, 'Men')).toHaveAttribute('aria-pressed', 'true');
  await choice(page, /^Line 2:/, 'Women').tap();
  await choice(page, 'Answer the other 3 of this kind', 'Women').tap();
  await confirm.tap();
  await expect(page.getByText('Saved four results.')).toBeVisible();

  await page.getByRole('link', { name: /^More/ }).first().tap();
  await page.getByRole('main').getByRole('link', { name: /^Data/ }).tap();
  await chooseFile(page, FILE);
  await choice(page, 'Answer all 4 of this kind', 'Skip').tap();
  await chooseFile(page, FILE);
  await expect(page.getByText('Answer four questions first.')).toBeVisible();

  const save = page.getByRole('button', { name: /^Import/ });
  await expect(group(page, /^Line 2:/)).toContainText(FILE[1]!);
  await choice(page, /^Line 2:/, 'A new player').tap();
  await choice(page, /^Line 2:/, 'Bea Riddle').tap();
  await choice(page, /^Line 3:/, 'Dee Poser').tap();
  await expect(save).toBeDisabled();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await choice(page, 'Answer the other 2 of this kind', 'A new player').tap();
  await expect(page.getByRole('list', { name: 'New players' }).getByRole('listitem')).toHaveText([
    /^Fay Quer\b/,
    /^Hal Ponde\b/,
  ]);
  await expect(page.getByRole('list', { name: 'New matches' })).toContainText(WON);
  await save.tap();
  await expect(page.getByText('Imported.', { exact: true })).toBeVisible();

  await chooseFile(page, FILE);
  await save.tap();
  await expect(page.getByText('The archive already had all of this.')).toBeVisible();
});
