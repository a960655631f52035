import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';

function consoleOf(page: Page) {
  const lines: string[] = [];
  page.on('console', (message) => lines.push(message.text()));
  return () => lines.join('\n');
}

for (const [list, call] of [
  ['players', 'getPlayers'],
  ['tournaments', 'getTournaments'],
]) {
  test(`a failed load of the ${list} is logged, and can be tried again`, async ({
    page,
    ownerApi,
  }) => {
    const printed = consoleOf(page);
    await page.route(`**/${call}`, (route) => route.abort());
    await openAdmin(page, ownerApi, '/admin/tournaments/0');
    await expect(page.getByRole('alert')).toContainText(`The ${list} did not load.`);
    expect(printed()).toContain(`The ${list} did not load: TypeError`);
    await page.getByLabel('Format', { exact: true }).selectOption('64');

    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('alert')).toBeHidden();
  });
}

test('the match list has its loading and error rows, and survives a failed delete', async ({
  page,
  ownerApi,
}) => {
  const { tourn_id } = await ownerApi.addTournament({
    name: 'Outage Open',
    end_date: '2011-03-07',
  });
  const one = await ownerApi.addPlayer({ name: 'Ann Outage', gender: 0 });
  const two = await ownerApi.addPlayer({ name: 'Bea Outage', gender: 0 });
  await ownerApi.addMatch({
    tourn_id,
    rndName: 'Final',
    id_name_one: one.id_name,
    id_name_two: two.id_name,
  });
  const printed = consoleOf(page);
  const rows = page.getByRole('main').getByRole('listitem');
  const link = page.getByRole('link', { name: 'Ann Outage v Bea Outage' });

  /** Holds a call until the function that it gives is run, and then fails it. */
  async function stall(call: string) {
    const { promise, resolve } = Promise.withResolvers<void>();
    await page.route(`**/${call}/*`, (route) => promise.then(() => route.abort()), { times: 1 });
    return resolve;
  }

  const failList = await stall('getMatches');
  await openAdmin(page, ownerApi, `/admin/matches/${tourn_id}`);
  await expect(rows).toHaveText(['Slow Internet v Slow Connection Try Refreshing Page']);
  failList();
  await expect(rows).toHaveText(['Internet Error v Connection Issue Try Refreshing Page']);
  expect(printed()).toContain('getMatches failed: TypeError');
  await page.getByRole('button', { name: 'Try again' }).click();

  const failDelete = await stall('deleteMatch');
  await page.getByRole('button', { name: 'Delete: Ann Outage' }).click();
  await expect(link).toBeHidden();
  failDelete();
  await expect(link).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('Not deleted. The server did not answer.');
  expect(printed()).toContain('deleteMatch failed: TypeError');
});
