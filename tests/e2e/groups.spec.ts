import { expect, test } from '../support/fixtures.ts';
import { startSite, type Site } from '../support/site.ts';

const PASSWORD = 'a password for the groups';
const GROUPS = {
  'Group A': ['Ann One', 'Bea Two', 'Cat Three', 'Dee Four'],
  'Group B': ['Eve Five', 'Fay Six', 'Gia Seven', 'Hen Eight'],
};
const RESULTS = `Women's Round 1
Ann One bt Bea Two 11-2, 11-2
Cat Three bt Dee Four 11-5, 11-5
Eve Five bt Hen Eight 11-5, 11-5
Fay Six bt Gia Seven 11-5, 11-5
Women's Round 2
Cat Three bt Ann One 11-9, 11-9
Bea Two bt Dee Four 11-5, 11-5
Eve Five bt Gia Seven 11-5, 11-5
Fay Six bt Hen Eight 11-5, 5-11, 11-5
Women's Round 3
Ann One bt Dee Four 11-5, 11-5
Bea Two bt Cat Three 11-9, 11-9
Eve Five bt Fay Six 5-11, 11-5, 3-0 ret
Gia Seven bt Hen Eight 11-5, 11-5`;

let site: Site;
test.beforeAll(async () => void (site = await startSite({ OWNER_PASSWORD: PASSWORD })));
test.afterAll(() => site?.stop());
test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  actionTimeout: 10_000,
});

test('one tap makes the groups’ fixtures, and their results make the semi-finals', async ({
  page,
}) => {
  const follow = (name: string | RegExp) => page.getByRole('link', { name }).first().tap();
  const press = (name: string) => page.getByRole('button', { name }).tap();
  for (const name of Object.values(GROUPS).flat()) await site.owner.addPlayer({ name, gender: 0 });

  await page.goto(site.url);
  await page.getByLabel('Menu', { exact: true }).tap();
  for (let taps = 0; taps < 3; taps++) await page.locator('.menu-brand').tap();
  await page.getByLabel('Password').fill(PASSWORD);
  await press('Login');
  await follow('Admin');
  await follow(/^More$/);
  await follow(/^Tournaments Dates/);
  await follow('Add tournament');
  await page.getByLabel('Name', { exact: true }).fill('Box Finals');
  await page.getByLabel('Last day').fill('2030-05-05');
  await page.getByLabel('Format', { exact: true }).selectOption('508');
  await page.getByText('Women’s draw').tap();
  for (const [name, players] of Object.entries(GROUPS)) {
    const group = page.getByRole('group', { name, exact: true });
    for (const [place, player] of players.entries()) {
      await group.getByRole('combobox', { name: `Player ${place + 1}` }).fill(player);
      await page.getByRole('option', { name: player }).first().tap();
    }
  }
  await press('Save tournament');

  const fixtures = page.getByRole('region', { name: 'Group fixtures' });
  await press('Make the women’s fixtures');
  await expect(fixtures).toContainText('Made 12 fixtures.');
  await press('Make the women’s fixtures');
  await expect(fixtures).toContainText('Every pair already has its match.');

  await follow(/^Desk$/);
  await page.getByLabel('Paste results and order of play').fill(RESULTS);
  await follow(/^Review$/);
  await press('Confirm');
  await expect(page.getByRole('article', { name: /Ann One.*Fay Six/ })).toBeVisible();
  await expect(page.getByRole('article', { name: /Eve Five.*Cat Three/ })).toBeVisible();
  await site.owner.untilLive();

  await page.goto(site.url);
  await page.getByRole('main').getByRole('link', { name: 'See all matches' }).tap();
  await page.getByRole('link', { name: 'Groups', exact: true }).tap();
  await page.getByText('Show results').first().tap();
  await expect(page.getByRole('table', { name: 'Group A' }).getByRole('rowheader')).toHaveText([
    'Ann One',
    'Cat Three',
    'Bea Two',
    'Dee Four',
  ]);
  await expect(page.getByText(/share of rally points: Ann One 63\.3%/)).toBeVisible();
  await expect(page.getByText(/unfinished last-round match with Fay Six/)).toBeVisible();
});
