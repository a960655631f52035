import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import type { OwnerApi } from '../support/owner-api.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';

test.use({ viewport: { width: 360, height: 740 } });

async function openDesk(page: Page, owner: OwnerApi, tournamentId: number) {
  await openAdmin(page, owner);
  await page.getByLabel('Tournament', { exact: true }).selectOption(String(tournamentId));
}

test('picks and lines outlast a reload and a clash, and nothing goes out early', async ({
  page,
  ownerApi,
}) => {
  const { tourn_id } = await ownerApi.addTournament({
    name: 'Desk Open',
    tFormat: '8',
    end_date: '2011-03-05',
  });
  const names = ['Una Desk', 'Vi Desk', 'Wyn Table', 'Xia Bench', 'Yas Shelf'];
  const [una, vi, wyn, xia, yas] = await Promise.all(
    names.map(async (name) => (await ownerApi.addPlayer({ name, gender: 0 })).id_name),
  );
  const add = (rndName: string, id_name_one: string, id_name_two: string, more: object) =>
    ownerApi.addMatch({
      tourn_id,
      rndName,
      id_name_one,
      id_name_two,
      date_time: '2011-03-04 18:00',
      ...more,
    });
  const earlier = await add('Quarter Final', una, yas, { result: { winner: una } });
  const sisters = await add('Semi Final', una, vi, { draft: true, summary: 'First words.' });
  const timed = await add('Semi Final', wyn, xia, { publish_at: '2099-01-01T09:00:00Z' });
  const read = ({ id }: { id: number }) => ownerApi.get(`/api/service.php/getMatch/${id}`);

  await openDesk(page, ownerApi, tourn_id);
  const card = page.getByRole('article', { name: 'Una Desk v Vi Desk' });
  await card.getByRole('button', { name: 'Vi Desk' }).press('Enter');
  await card.getByRole('button', { name: '3-2' }).press('Space');
  await card.getByLabel('Add a line').fill('A line from the desk.');
  await page.getByRole('button', { name: 'Wyn Table' }).click();
  await page.reload();
  await expect(card.getByLabel('Add a line')).toHaveValue('A line from the desk.');

  await ownerApi.addMatch({ id: sisters.id, summary: 'Newer words.' });
  await page.getByRole('button', { name: 'Publish 1 match' }).click();
  await expect(page.getByRole('alert')).toContainText('Una Desk v Vi Desk was changed elsewhere');
  await expect(card).toContainText('Newer words.');
  await card.getByLabel('Keep as a draft').uncheck();
  await page.getByRole('button', { name: 'Publish 1 match' }).click();
  await expect(card).toContainText('Published');
  await expect(card.getByLabel('Add a line')).toHaveValue('');
  expect(await read(sisters)).toMatchObject({
    draft: false,
    summary: 'Newer words.\n\nA line from the desk.',
    predictionString: 'Vi Desk 3-2',
    pick: { winner: vi, games: '3-2' },
  });
  expect(await read(timed)).toMatchObject({
    draft: true,
    publish_at: timed.publish_at,
    pick: { winner: wyn },
  });

  await ownerApi.addMatch({ id: earlier.id, result: { winner: yas } });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  const flags = page.getByRole('region', { name: 'Matches to check' });
  await expect(flags).toContainText(
    'Una Desk lost in the quarter-final, but is in the semi-final.',
  );
  await expect(flags.getByRole('link', { name: 'Semi Final' })).toHaveAttribute(
    'href',
    `/admin/update/${sisters.id}`,
  );
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('a paste outlasts a reload, and waits for its doubts to be answered', async ({
  page,
  ownerApi,
}) => {
  const { tourn_id } = await ownerApi.addTournament({
    name: 'Doubt Open',
    tFormat: '8',
    end_date: '2011-04-05',
  });
  for (const name of ['Rob Doubter', 'Rex Doubter']) await ownerApi.addPlayer({ name, gender: 1 });
  const text = [
    "Men's Quarter-Finals",
    'R. Doubter bt Sam Certain 11-3, 11-3, 11-3',
    'Tom Slipper bt Uri Marker 11-9, 13-9, 11-2',
    'Doors open 11-30',
  ].join('\n');

  await openDesk(page, ownerApi, tourn_id);
  await expect(page.getByText('No match is waiting for a preview.')).toBeVisible();
  await page.getByLabel('Paste results').fill(text);
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await page.reload();
  await expect(page.getByLabel('Paste results')).toHaveValue(text);
  await expect(page.getByText('Answer one question first.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Confirm' })).toBeDisabled();
  await expect(page.getByRole('list', { name: 'Lines to look at' })).toContainText('13-9');
  await expect(page.getByRole('list', { name: 'Skipped lines' })).toContainText('Doors open');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Rex Doubter' }).click();
  await expect(page.getByRole('table')).toContainText('Rex Doubter beat Sam Certain');
  await page.getByRole('button', { name: 'Confirm' }).click();
  await expect(page.getByRole('heading', { name: 'Desk', exact: true })).toBeVisible();
  await expect(page.getByLabel('Paste results')).toHaveValue('');
  const [saved] = await ownerApi.get(`/api/service.php/getMatches/${tourn_id}`);
  expect(saved.result.winner).toBe('rex-doubter');
});
