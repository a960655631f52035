import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { EIGHT_WOMEN } from '../support/placeholder-names.ts';
import { startSite, type Site } from '../support/site.ts';

let site: Site;
test.beforeAll(async () => {
  site = await startSite();
  const { tourn_id } = await site.owner.addTournament({
    name: 'Model Open',
    tFormat: '8',
    end_date: '2030-05-04',
  });
  const places = [];
  for (const [at, name] of EIGHT_WOMEN.entries()) {
    const { id_name } = await site.owner.addPlayer({ name, gender: 0 });
    places.push({ id_name, seed: at % 2 ? null : `${at / 2 + 1}` });
  }
  await site.owner.post('/api/draws', { tourn_id, draw: 'women', places });
});
test.afterAll(() => site?.stop());
test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const takenNotes = async () =>
  (await site.owner.get('/api/notes')).filter(({ tap }) => tap?.pick?.from_model).length;

test('the model’s picks are taken, undone, overridden in another tab and published', async ({
  page,
  context,
}) => {
  await openAdmin(page, site.owner);
  await button(page, /^Bea Two/).tap();
  const take = button(page, 'Take the model’s picks for the rest');
  await take.tap();
  await expect(page.getByText('4 of 4 picked')).toBeVisible();
  await expect(take).toHaveCount(0);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await expect.poll(takenNotes).toBe(3);

  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, /^Dee Four/).tap();
  await expect.poll(takenNotes).toBe(2);
  await other.close();
  await button(page, /^Undo the model’s/).tap();
  await expect(page.getByText('2 of 4 picked')).toBeVisible();
  await expect.poll(takenNotes).toBe(0);

  await page.route('**/api/notes', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await take.tap();
  await expect(page.getByRole('list', { name: 'To be sent' })).toContainText(
    'Eve Five (the model’s pick)',
  );
  await expect(page.getByText('Your taps wait on this device')).toBeVisible();
  await button(page, 'Publish 4 matches').tap();
  await expect(page.getByText('Saved 4 matches.')).toBeVisible();

  await site.owner.untilLive();
  await page.goto(`${site.url}/record`);
  const picks = page.locator('#latest li:visible');
  await expect(picks).toHaveCount(0);
  await page.getByText('Picks with no verdict to show').tap();
  await expect(picks).toHaveCount(4);
  await expect(picks.filter({ hasText: 'Taken from the model' })).toHaveText([
    /Gia Seven/,
    /Eve Five/,
  ]);
});

test('the desk says why the model has no pick to take', async ({ page }) => {
  const { owner } = site;
  const { tourn_id } = await owner.addTournament({
    name: 'Even Open',
    tFormat: '8',
    end_date: '2030-06-04',
  });
  const one = await owner.addPlayer({ name: 'Ida Nine', gender: 0 });
  const two = await owner.addPlayer({ name: 'Joy Ten', gender: 0 });
  await owner.addMatch({
    tourn_id,
    rndName: 'Final',
    id_name_one: one.id_name,
    id_name_two: two.id_name,
  });
  await openAdmin(page, owner);
  await page.getByLabel('Tournament', { exact: true }).selectOption(String(tourn_id));
  const why = page.getByText(
    'The model has no pick for one match, as it cannot split the players.',
  );
  await expect(why).toBeVisible();
  await button(page, /^Ida Nine/).tap();
  await expect(why).toHaveCount(0);
});
