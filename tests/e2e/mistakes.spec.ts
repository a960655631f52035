import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { addDraft, button } from '../support/editor-page.ts';
import { expect, test } from '../support/fixtures.ts';
import { plainPicture } from '../support/pictures.ts';
import { startSite, type Site } from '../support/site.ts';

// A site of its own, as pinning and emptying the trash would upset other specs.
let site: Site;
test.beforeAll(async () => void (site = await startSite()));
test.afterAll(() => site?.stop());
test.use({ writableUrl: ({}, use) => use(site.url) });

test.use({ viewport: { width: 390, height: 800 }, actionTimeout: 5_000 });
test.beforeEach(({ page }) => void page.on('dialog', (dialog) => dialog.accept()));

const main = (page: Page) => page.getByRole('main');
const rows = (page: Page, text: string) =>
  main(page).getByRole('listitem').filter({ hasText: text });
const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name, exact: true }).click();

async function visit(page: Page, screen: string) {
  await tab(page, 'More');
  await main(page)
    .getByRole('link', { name: new RegExp(`^${screen} `) })
    .click();
}

async function find(page: Page, noun: 'player' | 'tournament', name: string) {
  await visit(page, noun === 'player' ? 'Players' : 'Tournaments');
  await page.getByLabel(`Find a ${noun}`).fill(name);
  return rows(page, name);
}

async function open(page: Page, noun: 'player' | 'tournament', name: string) {
  await (await find(page, noun, name)).first().getByRole('link').click();
}

for (const [noun, address, fill] of [
  ['player', '**/player/add', (page: Page) => page.getByLabel('Gender').selectOption('0')],
  [
    'tournament',
    '**/api/tournaments',
    async (page: Page) => {
      await page.getByLabel('Format', { exact: true }).selectOption('16');
      await page.getByLabel('Last day').fill('2004-01-02');
    },
  ],
] as const) {
  test(`a ${noun} saved again after a lost reply is one, and can be deleted`, async ({
    page,
    ownerApi,
  }) => {
    await openAdmin(page, ownerApi);
    await find(page, noun, 'Lost Reply');
    await page.getByRole('link', { name: `Add ${noun}` }).click();
    await page.getByLabel('Name', { exact: true }).fill('Lost Reply');
    await fill(page);
    await page.route(address, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, `Save ${noun}`).click();
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(await find(page, noun, 'Lost Reply')).toHaveCount(1);

    await page.getByRole('link', { name: `Add ${noun}` }).click();
    await page.reload();
    await button(page, `Save ${noun}`).click();
    await expect(page.getByRole('heading', { name: `Edit ${noun}` })).toBeVisible();
    await expect(await find(page, noun, 'Lost Reply')).toHaveCount(1);

    await open(page, noun, 'Lost Reply');
    await button(page, `Delete ${noun}`).click();
    await page.getByLabel(`Find a ${noun}`).fill('Lost Reply');
    await expect(page.getByText(`No ${noun} matches that.`)).toBeVisible();
  });
}

test('a mistaken tournament leads the home page only while pinned, and its page goes with it', async ({
  page,
  ownerApi,
}) => {
  await addDraft(ownerApi, 'Homely', { draft: false });
  const { url } = await ownerApi.addTournament({
    name: 'Slip Open',
    start_date: '2001-01-01',
    end_date: '2099-01-01',
  });
  const home = await page.context().newPage();
  const headline = async (path = '/') => {
    await ownerApi.untilLive();
    await home.goto(ownerApi.url + path);
    return home.getByRole('heading', { level: 1 }).innerText();
  };
  expect(await headline()).not.toMatch(/Slip Open/i);
  await openAdmin(page, ownerApi);
  await open(page, 'tournament', 'Slip Open');
  await button(page, 'Pin as current').click();
  await expect(button(page, 'Unpin')).toBeVisible();
  expect(await headline()).toMatch(/Slip Open/i);
  await button(page, 'Delete tournament').click();
  await expect(page.getByLabel('Find a tournament')).toBeVisible();
  expect(await headline(url)).not.toMatch(/Slip Open/i);
});

test('changes that go against the matches are warned of, or refused', async ({
  page,
  ownerApi,
}) => {
  await addDraft(ownerApi, 'Warned', { date_time: '2011-03-29 18:00:00' });
  await openAdmin(page, ownerApi);
  await open(page, 'player', 'Ann Warned');
  await page.getByLabel('Gender').selectOption('1');
  await expect(main(page)).toContainText('Ann Warned has a match in the women’s draw');
  await button(page, 'Delete player').click();
  await expect(page.getByRole('alert')).toContainText('still has a match: Ann Warned v Bea Warned');

  await open(page, 'tournament', 'Warned Open');
  await page.getByLabel('Last day').fill('2011-03-28');
  await expect(main(page)).toContainText(
    'leave out a match: Ann Warned v Bea Warned, on Tue 29 Mar',
  );
  await page.getByLabel('Last day').fill('2011-03-29');
  await expect(main(page)).not.toContainText('leave out');
});

test('a name typed in a group is not saved until the player is added', async ({
  page,
  ownerApi,
}) => {
  await ownerApi.addTournament({ name: 'Typed Finals', end_date: '2005-06-07', tFormat: '508' });
  await openAdmin(page, ownerApi);
  await open(page, 'tournament', 'Typed Finals');
  await page.getByText('Women’s draw').click();
  const group = page
    .getByRole('group', { name: 'Women’s draw' })
    .getByRole('group', { name: 'Group A' });
  await group.getByRole('combobox', { name: 'Player 1' }).pressSequentially('Zoe Untold');
  await expect(button(page, 'Add Zoe Untold to the women')).toBeVisible();
  await button(page, 'Save tournament').click();
  await expect(page.getByRole('alert')).toContainText('Zoe Untold is typed in the women’s Group A');
  await expect(page.getByText('Saved.', { exact: true })).toBeHidden();
  await button(page, 'Add Zoe Untold to the women').click();
  await expect(button(page, 'Add Zoe Untold to the women')).toBeHidden();
  await button(page, 'Save tournament').click();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  expect(JSON.stringify(await ownerApi.get('/api/service.php/getTournaments'))).toContain(
    '["zoe-untold"]',
  );
});

test('namesakes are told apart and merged past the trash, and old links follow', async ({
  page,
  ownerApi,
}) => {
  const { tourn_id } = await addDraft(ownerApi, 'Twin', { draft: false });
  const { id_name } = await ownerApi.addPlayer({ name: 'Ann Twin', gender: 0 });
  const pair = { id_name_one: 'ann-twin', id_name_two: id_name };
  await ownerApi.deleteMatch(
    (await ownerApi.addMatch({ tourn_id, rndName: 'Semi Final', ...pair })).id,
  );
  await openAdmin(page, ownerApi);
  const twins = await find(page, 'player', 'Ann Twin');
  await expect(twins).toContainText(['latest match at Twin Open 2011', 'no matches']);
  await twins.last().getByRole('link').click();
  await page.getByRole('combobox', { name: 'Duplicate' }).fill('Ann Twin');
  await page.getByRole('option', { name: /Ann Twin.*Twin Open 2011/ }).click();
  await button(page, 'Merge the two').click();
  await expect(main(page)).toContainText('Ann Twin is merged into');

  await ownerApi.untilLive();
  for (const old of ['/players/ann-twin', '/s/p-ann-twin']) {
    await page.goto(ownerApi.url + old);
    await expect(page).toHaveURL(`${ownerApi.url}/players/${id_name}`);
  }
});

test('a double tap deletes, the inbox names the tournament, and the trash is emptied', async ({
  page,
  ownerApi,
}) => {
  const { id, tourn_id } = await addDraft(ownerApi, 'Tapped', { draft: false });
  await ownerApi.deleteMatch((await addDraft(ownerApi, 'Binned')).id);
  await ownerApi.post('/api/pservice.php/improStatement/add', {
    match_id: id,
    text: 'Wrong court.',
  });
  await openAdmin(page, ownerApi);
  await tab(page, 'Matches');
  await main(page).getByRole('combobox', { name: 'Tournament' }).selectOption(`${tourn_id}`);
  await button(page, 'Delete: Ann Tapped v Bea Tapped').dblclick({ delay: 60 });
  await expect(button(page, 'Undo: Ann Tapped v Bea Tapped')).toBeEnabled();
  await visit(page, 'Inbox');
  await expect(rows(page, 'Wrong court.')).toContainText('Tapped Open 2011 · In the trash');

  await visit(page, 'Trash');
  await expect(rows(page, 'Ann Tapped')).toBeVisible();
  await button(page, 'Delete for good: Ann Tapped v Bea Tapped').click();
  await expect(rows(page, 'Ann Tapped')).toContainText('No longer in the trash.');
  await expect(button(page, 'Restore: Ann Binned v Bea Binned')).toBeVisible();
  await button(page, 'Empty the trash').click();
  await expect(rows(page, 'Ann Binned')).toContainText('No longer in the trash.');
});

test('on a public page a double tap deletes one match, and no neighbour', async ({
  page,
  ownerApi,
}) => {
  const { tourn_id, id_name_one } = await addDraft(ownerApi, 'Public', {
    draft: false,
    rndName: 'Round 1',
  });
  const { id_name } = await ownerApi.addPlayer({ name: 'Cat Public', gender: 0 });
  await ownerApi.addMatch({ tourn_id, rndName: 'Round 1', id_name_one, id_name_two: id_name });
  await ownerApi.post('/api/site', { pinned_tourn_id: tourn_id });
  await ownerApi.untilLive();
  await openAdmin(page, ownerApi);
  await page.getByRole('link', { name: 'View the site' }).click();
  await page.getByRole('link', { name: 'See all matches' }).click();
  await expect(page).toHaveURL(new RegExp(`/matches/${tourn_id}/`));
  await button(page, 'Delete').first().dblclick({ delay: 60 });
  await expect(button(page, 'Undo')).toBeEnabled();
  await expect(page.getByText('Match moved to the trash.')).toBeVisible();
  await expect(button(page, 'Delete')).toHaveCount(1);
  await ownerApi.post('/api/site', { pinned_tourn_id: null });
});

test('a large photo is taken, a sliver refused, and a removed picture is gone', async ({
  page,
  ownerApi,
}) => {
  await addDraft(ownerApi, 'Snapped', { draft: false });
  await openAdmin(page, ownerApi);
  await open(page, 'player', 'Ann Snapped');
  async function choose(width: number, height: number) {
    const buffer = await plainPicture('teal', width, height).jpeg().toBuffer();
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Choose picture').click(),
    ]);
    await chooser.setFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
  }
  await choose(60_000, 1);
  await expect(page.getByRole('alert')).toContainText('too thin to crop');
  await choose(8192, 6144);
  await expect(page.getByText('Picture saved.')).toBeVisible({ timeout: 20_000 });

  const file = (await page.getByRole('img', { name: 'Ann Snapped' }).getAttribute('src'))!
    .split('/')
    .at(-1);
  const paths = [
    `/api/pictures/${file}`,
    `/assets/img/sized/${file}`,
    '/assets/img/players/ann-snapped-h.png',
  ];
  const statuses = async () => {
    await ownerApi.untilLive();
    return Promise.all(paths.map(async (path) => (await fetch(ownerApi.url + path)).status));
  };
  expect(await statuses()).toEqual([200, 200, 200]);
  await button(page, 'Remove picture').click();
  await expect(page.getByText('Picture removed.')).toBeVisible();
  expect(await statuses()).toEqual([404, 404, 404]);
});
