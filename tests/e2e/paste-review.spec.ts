import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import type { OwnerApi } from '../support/owner-api.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';

test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, actionTimeout: 5000 });

const addEvent = async (owner: OwnerApi, name: string) =>
  (
    await owner.addTournament({
      name,
      tFormat: '8',
      start_date: '2012-03-01',
      end_date: '2012-03-05',
    })
  ).tourn_id;

async function review(page: Page, owner: OwnerApi, tournamentId: number, text: string) {
  await openAdmin(page, owner);
  await page.getByLabel('Tournament', { exact: true }).selectOption(String(tournamentId));
  await page.getByLabel('Paste results').fill(text);
  await page.getByRole('link', { name: 'Review', exact: true }).tap();
  return page.getByRole('table', { name: 'What was understood' });
}

async function correct(page: Page, line: number) {
  await page.getByRole('button', { name: new RegExp(`Correct(ed)? line ${line}`) }).tap();
  return page.getByRole('group', { name: `Corrections to line ${line}` });
}

async function confirm(page: Page, saved: string) {
  await page.getByRole('button', { name: 'Confirm' }).tap();
  await expect(page.getByText(saved)).toBeVisible();
}

test('cells are corrected in place, and outlast a reload and a moved line', async ({
  page,
  ownerApi,
}) => {
  const text = `Women's Semi-finals, 3 March
Ada Mend bt Bo Patch 11-1, 11-2, 11-3
Cy Stray bt Di Wander 11-1, 11-2, 11-3
Final
18:00 Bo Patch v Em Darn`;
  const table = await review(page, ownerApi, await addEvent(ownerApi, 'Mending Open'), text);
  await page.getByLabel('Day', { exact: true }).fill('2012-03-05');
  await expect(table).toContainText(/Final · Mon,? 5 Mar/);

  const cells = await correct(page, 2);
  await cells.getByLabel('Winner').selectOption('Bo Patch');
  await cells.getByLabel('Score').fill('easily');
  await expect(page.getByRole('alert')).toContainText('"easily" is no score');
  await cells.getByLabel('Score').fill('11-9, 11-8, 11-7');
  await cells.getByLabel('Second seed').fill('2');
  await cells.getByLabel('Day').fill('2012-03-04');
  await expect(table).toContainText(/Sun,? 4 Mar.*\[2\] Bo Patch \(new\) beat Ada Mend/);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await (await correct(page, 3)).getByRole('button', { name: 'Leave out' }).tap();
  await page.getByRole('button', { name: 'Put line 3 back' }).tap();
  await (await correct(page, 3)).getByRole('button', { name: 'Leave out' }).tap();

  await page.reload();
  await page.getByLabel('Paste results').fill(`\n${text}`);
  await expect(page.getByRole('button', { name: 'Put line 4 back' })).toBeVisible();
  await expect(table).toContainText('beat Ada Mend (new) 11-9, 11-8, 11-7');
  await confirm(page, 'Saved one result and one fixture.');
});

test('a new name is matched by hand, and is known the next time', async ({ page, ownerApi }) => {
  await ownerApi.addPlayer({ name: 'Flo Maiden', gender: 0 });
  const event = await addEvent(ownerApi, 'Matching Open');
  const table = await review(page, ownerApi, event, "Women's Semi-finals\nFlo Wedded bt Gil Rival");
  const cells = await correct(page, 2);
  await cells.getByRole('combobox', { name: 'Match “Flo Wedded”' }).fill('Flo Mai');
  await cells.getByRole('option', { name: 'Flo Maiden' }).tap();
  await expect(table).toContainText('Flo Maiden beat Gil Rival (new)');
  await confirm(page, 'Saved one result.');

  await review(page, ownerApi, event, 'Final\nFlo Wedded v Hua Finalist');
  await expect(table).toContainText('Flo Maiden v Hua Finalist (new)');
});

test('a postponed match pasted with its new time is on again', async ({ page, ownerApi }) => {
  const tourn_id = await addEvent(ownerApi, 'Rainy Open');
  const player = async (name: string) => (await ownerApi.addPlayer({ name, gender: 0 })).id_name;
  const { id } = await ownerApi.addMatch({
    ...{ tourn_id, rndName: 'Final', date_time: '2012-03-04 18:00', schedule: 'postponed' },
    ...{ id_name_one: await player('Ida Rain'), id_name_two: await player('Jo Shower') },
  });
  const table = await review(
    page,
    ownerApi,
    tourn_id,
    'Final, 4 March\n18:00 Ida Rain v Jo Shower',
  );
  await expect(table).toContainText('18:00 · postponed');
  await page.getByLabel('Paste results').fill('Final, 5 March\n19:00 Ida Rain v Jo Shower');
  await expect(table).toContainText('Schedule: postponed → scheduled');
  await confirm(page, 'Saved one fixture.');
  expect(await ownerApi.get(`/api/service.php/getMatch/${id}`)).toMatchObject({
    schedule: 'scheduled',
    date_time: '2012-03-05 19:00:00',
  });
});

test("a dry run's new name is matched to a known player", async ({ page, ownerApi }) => {
  await ownerApi.addPlayer({ name: 'Kit Filed', gender: 0 });
  await openAdmin(page, ownerApi);
  await page.getByRole('link', { name: 'More', exact: true }).tap();
  await page.getByRole('link', { name: 'Data' }).tap();
  const rows =
    'tournament,draw,round,date,winner,loser\nFiled Open,women,Final,2012-04-01,Kit Wedlock,Lu Sheet\n';
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(rows) });
  await page.getByText('Is a new player someone').tap();
  await page.getByLabel('Name in the file').selectOption('Kit Wedlock');
  await page.getByRole('combobox', { name: 'Known player' }).fill('Kit Fi');
  await page.getByRole('option', { name: 'Kit Filed' }).tap();
  await expect(page.getByText('is kept as another name for Kit Filed')).toBeVisible();
  await expect(page.getByRole('list', { name: 'New players' })).not.toContainText('Wedlock');
  await page.getByRole('button', { name: /^Import (1|one) row$/ }).tap();
  await expect(page.getByText('Imported.')).toBeVisible();
});
