import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { addDraft, button, readMatch, saveWith, unfold, writeUp } from '../support/editor-page.ts';
import { expect, test } from '../support/fixtures.ts';
import type { OwnerApi } from '../support/owner-api.ts';
import { expectAccessible } from '../support/pages.ts';

test.use({ viewport: { width: 390, height: 844 }, actionTimeout: 5_000 });

const card = (page: Page, name: string) => page.getByRole('article', { name });
const toBeSent = (page: Page) =>
  page.getByRole('list', { name: 'To be sent' }).getByRole('listitem');
const toDesk = (page: Page) => page.getByRole('link', { name: 'Desk', exact: true }).click();
const toEditor = (page: Page, name: string) =>
  card(page, name).getByRole('link', { name: 'Open in the editor' }).click();

async function openDesk(page: Page, owner: OwnerApi, { tourn_id }: { tourn_id: number }) {
  await openAdmin(page, owner);
  await page.getByLabel('Tournament', { exact: true }).selectOption(String(tourn_id));
}

async function paste(page: Page, text: string) {
  await page.getByLabel('Paste results').fill(text);
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(page.getByRole('heading', { name: 'Desk', exact: true })).toBeVisible();
}

async function addStatement(page: Page, text: string) {
  await unfold(page, 'Statements');
  await button(page, 'Add a statement').click();
  await page
    .getByRole('textbox', { name: /^Statement \d/ })
    .last()
    .fill(text);
}

test('a half-written draft and a preview taken down stay behind', async ({ page, ownerApi }) => {
  const live = await addDraft(ownerApi, 'Behind', { draft: false, summary: 'Regretted.' });
  await openDesk(page, ownerApi, live);
  await paste(
    page,
    "Women's Round 1, 25 March 2011\n12:00 Cat Harlow v Dee Marsden\n13:00 Eve Quill v Fay Rooker",
  );
  await toEditor(page, 'Cat Harlow');
  await writeUp(page).fill('Half a sent');
  await saveWith(page);
  await toDesk(page);
  await toEditor(page, 'Ann Behind');
  await page.getByLabel('Who sees it').selectOption('draft');
  await saveWith(page);
  await toDesk(page);

  await button(page, 'Eve Quill').click();
  await expect(toBeSent(page)).toHaveText(['Eve Quill v Fay Rooker: Eve Quill']);
  await expect(card(page, 'Eve Quill')).toContainText('This match has begun');
  await expectAccessible(page);
  await button(page, 'Publish 1 match').click();
  await expect(page.getByText('Saved 1 match.')).toBeVisible();
  const matches = await ownerApi.get(`/api/service.php/getMatches/${live.tourn_id}`);
  expect(matches.map(({ draft }: any) => draft)).toEqual([true, true, false]);
});

test('the editor shows the desk’s pick and line, and its own pick stands', async ({
  page,
  ownerApi,
}) => {
  const match = await addDraft(ownerApi, 'Shared', { date_time: '2011-03-30 18:00' });
  await openDesk(page, ownerApi, match);
  await button(page, 'Ann Shared').click();
  await page.getByLabel('Add a line').fill('From the desk.');
  await toEditor(page, 'Ann Shared');
  await expect(page.getByLabel('Pick', { exact: true })).toHaveValue('Ann Shared');
  await expect(page.getByLabel('Line from the desk')).toHaveValue('From the desk.');
  await expect(page.getByText('This match has begun')).toBeVisible();
  await page.getByLabel('Pick', { exact: true }).fill('3-2 Bea Shared');
  await saveWith(page, 'Publish now');
  await toDesk(page);
  await expect(button(page, 'Bea Shared')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('Nothing new to publish.')).toBeVisible();
  expect(await readMatch(ownerApi, match.id)).toMatchObject({
    predictionString: '3-2 Bea Shared',
    summary: 'From the desk.',
  });
});

test('offline taps reach a second device, and a line outlasts its result', async ({
  page,
  browser,
  ownerApi,
}) => {
  const match = await addDraft(ownerApi, 'Offline', { draft: false });
  await openDesk(page, ownerApi, match);
  await expect(page.getByLabel('Add a line')).toBeVisible();
  await page.context().setOffline(true);
  await button(page, 'Ann Offline').click();
  await page.getByLabel('Add a line').fill('Typed in a tunnel.');
  await expect(page.getByText('Your taps wait on this device')).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText('Your taps wait on this device')).toBeHidden();

  const other = await browser.newPage();
  await openDesk(other, ownerApi, match);
  await expect(button(other, 'Ann Offline')).toHaveAttribute('aria-pressed', 'true');
  await paste(other, "Women's Final\nBea Offline bt Ann Offline 11-1, 11-2, 11-3");
  await expect(other.getByLabel('Add a line')).toHaveValue('Typed in a tunnel.');
  await expect(card(other, 'Ann Offline')).toContainText('void, as the result came first');
  await button(other, 'Publish 1 match').click();
  await expect(other.getByText('No match is waiting')).toBeVisible();
  expect(await readMatch(ownerApi, match.id)).toMatchObject({
    summary: 'Typed in a tunnel.',
    pick: null,
  });
  await other.close();
});

test('notes that the first release kept in the browser move to the server', async ({
  page,
  ownerApi,
}) => {
  const match = await addDraft(ownerApi, 'Carried');
  const pick = { winner: 'bea-carried', games: '3-1' };
  const notes = {
    [match.id]: { pick, pair: 'ann-carried bea-carried', line: 'Kept.', isHeld: true },
  };
  await openDesk(page, ownerApi, match);
  await page.evaluate((text) => localStorage.setItem('desk:notes', text), JSON.stringify(notes));
  await page.reload();
  await expect
    .poll(async () => JSON.stringify(await ownerApi.get('/api/notes')))
    .toContain('Kept.');
  await page.evaluate(() => localStorage.clear());
  await openDesk(page, ownerApi, match);
  await expect(toBeSent(page)).toContainText(['Bea Carried 3-1 and your line (stays a draft)']);
});

test('two tabs keep both statements, and both changes to a long text', async ({
  page,
  ownerApi,
}) => {
  const long = `Start. ${'A rally goes on and on. '.repeat(375)}End.`;
  const match = await addDraft(ownerApi, 'Twice', { summary: long });
  const other = await page.context().newPage();
  for (const tab of [page, other]) {
    await openDesk(tab, ownerApi, match);
    await toEditor(tab, 'Ann Twice');
    await expect(writeUp(tab)).toHaveText(long);
  }
  await writeUp(other).fill(long.replace('End', 'Close'));
  await addStatement(other, 'From there.');
  await writeUp(page).fill(long.replace('Start', 'Begin'));
  await addStatement(page, 'From here.');
  await saveWith(other);
  await button(page, 'Save draft').click();
  await button(page, 'Keep both').click();
  await saveWith(page);
  await expect(writeUp(page)).toHaveText(long.replace('Start', 'Begin').replace('End', 'Close'));
  const statements = await ownerApi.get(`/api/service.php/getMatchStatements/${match.id}`);
  expect(statements.slice(0, 2)).toMatchObject([{ text: 'From there.' }, { text: 'From here.' }]);
});

test('an over-long statement stops “Publish now” whole', async ({ page, ownerApi }) => {
  const match = await addDraft(ownerApi, 'Wordy');
  await openDesk(page, ownerApi, match);
  await toEditor(page, 'Ann Wordy');
  await addStatement(page, 'x'.repeat(1_020));
  await button(page, 'Publish now').click();
  await expect(page.getByText('Statement 1 is too long by 20 characters')).toBeVisible();
  expect(await readMatch(ownerApi, match.id)).toEqual(match);
  await page.getByRole('textbox', { name: 'Statement 1' }).fill('Short.');
  await saveWith(page, 'Publish now');
  expect((await readMatch(ownerApi, match.id)).draft).toBe(false);
});

test('a replacement has her own seed, and none of the other’s statements', async ({
  page,
  ownerApi,
}) => {
  const match = await addDraft(ownerApi, 'Swap', { seed_two: '2' });
  await openDesk(page, ownerApi, match);
  await paste(page, "Women's Round 1\n[5] Gia Newcomer bt Hal Outgoing 11-1, 11-2, 11-3");
  await toEditor(page, 'Ann Swap');
  await addStatement(page, 'She loves this court.');
  await page.getByLabel('About').selectOption('bea-swap');
  await saveWith(page);
  await unfold(page, 'Match details');
  const side = page.getByRole('group', { name: 'Side two' });
  await side.getByRole('combobox').fill('Gia Newc');
  await side.getByText('Gia Newcomer').click();
  await saveWith(page, 'Publish now');
  await expect(side.getByLabel('Seed')).toHaveValue('5');
  await expect(page.getByText('Left off the page: Bea Swap is not in this match.')).toBeVisible();
  await ownerApi.untilLive();
  await page.getByRole('link', { name: 'Public page' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Gia Newcomer');
  await expect(page.getByRole('main')).not.toContainText('She loves this court.');
});
