import type { Locator, Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';

test.use({ viewport: { width: 360, height: 740 }, actionTimeout: 10_000 });

const press = (scope: Page | Locator, name: string) => scope.getByRole('button', { name }).click();
const saved = (page: Page) => page.getByText('Saved.', { exact: true });

async function expectUsable(page: Page) {
  await expectNoSidewaysScroll(page);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

async function choosePlayer(scope: Page | Locator, label: string, name: string) {
  await scope.getByRole('combobox', { name: label }).fill(name);
  await scope.getByRole('option', { name }).first().click();
}

test('a tournament is added, keeps its typing when refused, and is pinned', async ({
  page,
  ownerApi,
}) => {
  await ownerApi.addPlayer({ name: 'Ann Boxed', gender: 0 });
  await openAdmin(page, ownerApi, '/admin/tournaments/0');
  await page.getByLabel('Name', { exact: true }).fill('Boxed Finals');
  await page.getByLabel('Last day').fill('2011-06-07');
  await page.getByLabel('First day').fill('2011-06-08');
  await page.getByLabel('Tier', { exact: true }).fill('Season’s end');
  await expect(page.getByText('The tier does not tell it')).toBeVisible();
  await page.getByLabel('Level').selectOption('Finals');
  await press(page, 'Use two groups of four');
  await expect(page.getByLabel('Format', { exact: true })).toHaveValue('508');
  await page.getByLabel('Sudden death').check();
  await page.getByText('Women’s draw').click();
  const women = page.getByRole('group', { name: 'Women’s draw' });
  await women.getByLabel('Draw tier').fill('World Tour Finals');
  await women.getByLabel('Semi Final').selectOption('3');
  await choosePlayer(women.getByRole('group', { name: 'Group B' }), 'Player 2', 'Ann Boxed');
  await press(page, 'Save tournament');
  await expect(page.getByRole('alert')).toContainText('before it starts');

  await page.getByLabel('First day').fill('');
  await page.getByLabel('Time zone').selectOption({ label: 'Cairo' });
  await press(page, 'Save tournament');
  await press(page, 'Pin as current');
  await expect(page.getByRole('button', { name: 'Unpin' })).toBeVisible();
  const { pinned_tourn_id } = await ownerApi.get('/api/site');
  await press(page, 'Unpin');
  await expect(page.getByRole('button', { name: 'Pin as current' })).toBeVisible();
  const all = await ownerApi.get('/api/service.php/getTournaments');
  expect(all.find(({ tourn_id }: any) => tourn_id === pinned_tourn_id)).toMatchObject({
    name: 'Boxed Finals',
    tFormat: '508',
    level: 'Finals',
    draw_tiers: { women: 'World Tour Finals' },
    sudden_death: true,
    draws: {
      women: {
        best_of: { 'Semi Final': 3 },
        groups: [{ name: 'Group B', players: ['ann-boxed'] }],
      },
    },
  });
  await page.getByText('Women’s draw').click();
  await expectUsable(page);

  await page.goto(`${ownerApi.url}/admin/tournaments`);
  await page.getByLabel('Find a tournament').fill('2011 boxed');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/Boxed Finals/]);
  await expectUsable(page);
});

test('a player is added, given an earlier record and merged with a duplicate', async ({
  page,
  ownerApi,
}) => {
  await ownerApi.addPlayer({ name: 'Cat Doubled', gender: 0 });
  await ownerApi.addPlayer({ name: 'Bea Rival', gender: 0 });
  await openAdmin(page, ownerApi, '/admin/players/0');
  await page.getByLabel('Name', { exact: true }).fill('Cat Kept');
  await page.getByLabel('Gender').selectOption('Female');
  await page.getByLabel('Aliases').fill('Kitty Kept\n');
  await press(page, 'Save player');

  await choosePlayer(page, 'Opponent', 'Bea Rival');
  await page.getByLabel('Wins').fill('3');
  await page.getByLabel('Losses').fill('1');
  await press(page, 'Save record');
  await expect(page.getByText('Won 3, lost 1 against Bea Rival')).toBeVisible();

  await choosePlayer(page, 'Duplicate', 'Cat Doubled');
  await expect(page.getByText('The duplicate, Cat Doubled, will be removed')).toBeVisible();
  await expectUsable(page);
  await press(page, 'Merge the two');
  await expect(page.getByLabel('Aliases')).toHaveValue('Kitty Kept\nCat Doubled');

  await page.goto(`${ownerApi.url}/admin/players`);
  await page.getByLabel('Find a player').fill('doubled');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/^Cat Kept/]);
  await expectUsable(page);
});

test('a list of 3,000 players draws one page, and finds any of them', async ({
  page,
  ownerApi,
}) => {
  const json = Array.from({ length: 3000 }, (_, n) => ({
    id_name: `ann-${n}`,
    name: `Ann ${n}`,
    gender: 0,
    aliases: [],
  }));
  await page.route('**/getPlayers', (route) => route.fulfill({ json }));
  await openAdmin(page, ownerApi, '/admin/players');
  const rows = page.getByRole('main').getByRole('listitem');
  await expect(rows).toHaveCount(30);
  await press(page, 'Show more');
  await expect(rows).toHaveCount(60);
  await page.getByLabel('Find a player').fill('2999');
  await expect(rows).toHaveText([/Ann 2999/]);
});

test('the site form keeps its typing through a lost connection', async ({ page, ownerApi }) => {
  const { contact } = await ownerApi.get('/api/site');
  await openAdmin(page, ownerApi, '/admin/site');
  await page.getByLabel('Contact', { exact: true }).fill('Write to the desk.');
  await page.route('**/api/site', (route) => route.abort(), { times: 1 });
  await press(page, 'Save site');
  await expect(page.getByRole('alert')).toContainText('The server did not answer');
  await expectUsable(page);
  await press(page, 'Save site');
  await expect(saved(page)).toBeVisible();
  expect((await ownerApi.get('/api/site')).contact).toBe('Write to the desk.');
  await ownerApi.post('/api/site', { contact });
});

test('a match is deleted, undone and restored, and its correction dismissed', async ({
  page,
  ownerApi,
}) => {
  const { tourn_id } = await ownerApi.addTournament({
    name: 'Binned Open',
    end_date: '2011-04-07',
  });
  for (const name of ['Ann Binned', 'Bea Binned']) await ownerApi.addPlayer({ name, gender: 0 });
  const { id } = await ownerApi.addMatch({
    ...{ tourn_id, rndName: 'Final', id_name_one: 'ann-binned', id_name_two: 'bea-binned' },
    ...{
      date_time: '2011-04-07 18:00',
      predictionString: '3-1 Ann',
      summary: 'Words.',
      draft: true,
    },
  });
  const [{ id: statement_id }] = await ownerApi.addStatements(id, [
    { text: 'Ann is left-handed.' },
  ]);
  const text = '<b>Right</b>-handed, surely.';
  await ownerApi.post('/api/pservice.php/improStatement/add', { match_id: id, statement_id, text });
  const row = page.getByRole('listitem').filter({ hasText: 'Ann Binned v Bea Binned' });

  await openAdmin(page, ownerApi, `/admin/matches/${tourn_id}`);
  await expect(row).toContainText('18:00 · Pick: 3-1 Ann Draft Write-up');
  await expect(row.getByRole('link')).toHaveAttribute('href', `/admin/update/${id}`);
  await expectUsable(page);
  await press(row, 'Delete');
  await expect(row).toBeHidden();
  await expect(page.getByRole('button', { name: 'Undo: Ann Binned' })).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(row).toBeVisible();

  await ownerApi.deleteMatch(id);
  await page.goto(`${ownerApi.url}/admin/trash`);
  await expect(row).toContainText('Binned Open · Final');
  await expectUsable(page);
  await press(row, 'Restore');
  await expect(row.getByRole('link', { name: 'Edit' })).toBeFocused();

  await page.goto(`${ownerApi.url}/admin/inbox`);
  await expect(row).toContainText(`On the statement “Ann is left-handed.”${text}`);
  await expectUsable(page);
  await press(row, 'Dismiss');
  await expect(row).toBeHidden();
  expect(await ownerApi.get('/api/corrections')).not.toContainEqual(
    expect.objectContaining({ text }),
  );
});
