import { openAdmin } from '../support/admin.ts';
import {
  addDraft,
  button,
  fillMarkdown,
  readMatch,
  saveWith,
  writeUp,
} from '../support/editor-page.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';

test.use({ viewport: { width: 360, height: 740 } });

test('a new match is written, timed, published and given a replacement', async ({
  page,
  ownerApi,
}) => {
  const result = { winner: 'ann-quillon', score: '11-1, 11-2, 11-3' };
  const earlier = await addDraft(ownerApi, 'Quillon', {
    rndName: 'Semi Final',
    draft: false,
    result,
  });
  await openAdmin(page, ownerApi, `/admin/insert/0?tournament=${earlier.tourn_id}`);
  const player = (side: string) => page.getByRole('combobox', { name: `Player ${side}` });
  await button(page, 'Save draft').click();
  await expect(page.getByLabel('Round', { exact: true })).toBeFocused();
  await page.getByLabel('Round', { exact: true }).selectOption('Final');
  await player('one').pressSequentially('ann quil');
  await player('one').press('Enter');
  await expect(player('one')).toHaveValue('Ann Quillon');
  await player('two').fill('Bea Qiullon');
  await expect(page.getByText('Did you mean:')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Bea Quillon').click();
  await page.getByLabel('Day', { exact: true }).fill('2011-04-02');
  await expect(page.getByText('outside the tournament’s dates')).toBeVisible();
  await page.getByLabel('Pick', { exact: true }).fill('3-1 Ann Quillon');
  await fillMarkdown(writeUp(page), 'A **close** one. <b>Plain</b>');
  await expect(page.locator('.prose strong')).toHaveText('close');
  await expect(page.locator('.prose')).toContainText('<b>Plain</b>');
  for (const text of ['Second', 'First']) {
    await button(page, 'Add a statement').click();
    await page.keyboard.type(text);
  }
  await button(page, 'Move statement 2 up').click();
  await page.getByText('Matches cited').first().click();
  await page.getByLabel('Preview address or number').fill(ownerApi.url + earlier.url);
  await button(page, 'Cite').click();
  await expect(page.getByText('Ann Quillon v Bea Quillon, Semi Final')).toBeVisible();
  await page.getByLabel('Who sees it').selectOption('timed');
  await page.getByLabel('Publish at').fill('2099-01-01T09:00');
  await saveWith(page, 'Schedule');
  for (const name of ['Saving', 'Publishing'])
    await expect(page.getByRole('status', { name })).toContainText('1 Jan 2099, 09:00');
  await expect(page).toHaveURL(/admin\/update\/\d+$/);
  const id = Number(page.url().split('/').at(-1));
  expect(await readMatch(ownerApi, id)).toMatchObject({
    tourn_id: earlier.tourn_id,
    date_known: 'day',
    publish_at: '2099-01-01T09:00:00.000Z',
    pick: { winner: 'ann-quillon', games: '3-1' },
  });

  await page.getByRole('checkbox').first().uncheck();
  await page.getByLabel('Who sees it').selectOption('now');
  await saveWith(page, 'Publish');
  const statements = await ownerApi.get(`/api/service.php/getMatchStatements/${id}`);
  expect(statements.slice(0, 3)).toMatchObject([
    { text: 'First', evidence: [earlier.id] },
    { text: 'Second' },
    { hidden: true },
  ]);

  await player('two').fill('Cat Standin');
  await button(page, 'Add Cat Standin to the women').click();
  await expect(page.getByText('The pick “3-1 Ann Quillon” is void.')).toBeVisible();
  await page.getByLabel('Schedule', { exact: true }).selectOption('postponed');
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  await expectNoSidewaysScroll(page);
  await saveWith(page, 'Save');
  expect(await readMatch(ownerApi, id)).toMatchObject({
    name_two: 'Cat Standin',
    summary: 'A **close** one. <b>Plain</b>',
    schedule: 'postponed',
    pick: null,
    draft: false,
  });
  await page.getByLabel('Winner', { exact: true }).selectOption('Ann Quillon');
  await page.getByLabel('Score', { exact: true }).fill('11-5, 11-6, 11-7');
  await saveWith(page, 'Save');
  expect((await readMatch(ownerApi, id)).result.score).toBe('11-5, 11-6, 11-7');
});

test('a match that fails to load is logged and shown', async ({ page, ownerApi }) => {
  const logged = page.waitForEvent('console', (line) =>
    line.text().includes('Match 987654 failed to load'),
  );
  await openAdmin(page, ownerApi, '/admin/update/987654');
  await logged;
  await expect(page.getByRole('alert')).toContainText('That match is no longer there.');
});
