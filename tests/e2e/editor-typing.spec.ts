import { setTimeout as sleep } from 'node:timers/promises';
import { openAdmin } from '../support/admin.ts';
import {
  addDraft,
  button,
  readMatch,
  saveStatus,
  saveWith,
  writeUp,
} from '../support/editor-page.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible } from '../support/pages.ts';

test('typing survives a reload, a closed tab, a lost connection and an ended session', async ({
  page: first,
  context,
  ownerApi,
}) => {
  const { id } = await addDraft(ownerApi, 'Keepsake');
  await openAdmin(first, ownerApi, `/admin/update/${id}`);
  await writeUp(first).fill('One');
  await first.reload();
  await expect(writeUp(first)).toHaveText('One');
  await writeUp(first).fill('One two');
  await first.close();

  const page = await context.newPage();
  await page.goto(`${ownerApi.url}/admin/update/${id}`);
  await expect(page.getByText('Your unsaved typing')).toBeVisible();
  await context.setOffline(true);
  await button(page, 'Save draft').click();
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await context.setOffline(false);

  await context.clearCookies();
  await button(page, 'Save draft').click();
  await expect(page.getByText('Your session has ended.')).toBeVisible();
  await page.request.post(`${ownerApi.url}/api/session`, { data: { key: ownerApi.key } });
  await saveWith(page);
  expect((await readMatch(ownerApi, id)).summary).toBe('One two');
});

test('a tab clashes neither with itself nor with a result from the desk', async ({
  page,
  ownerApi,
}) => {
  const { id, id_name_one: winner } = await addDraft(ownerApi, 'Selfsame');
  await openAdmin(page, ownerApi, `/admin/update/${id}`);
  await writeUp(page).fill('Tapped twice');
  await button(page, 'Save draft').dblclick();
  await expect(saveStatus(page)).toHaveText(/All saved|Nothing has changed/);

  await page.route('**/matches/add', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await writeUp(page).fill('Reply lost');
  await button(page, 'Save draft').click();
  await expect(page.getByRole('alert')).toContainText('did not answer');
  await writeUp(page).fill('Reply lost, and more');
  await ownerApi.addMatch({ id, result: { winner } });
  await page.reload();
  await saveWith(page);
  expect(await readMatch(ownerApi, id)).toMatchObject({
    summary: 'Reply lost, and more',
    result: { winner },
  });
});

test('two tabs see both texts, and the text that lost can be restored', async ({
  page,
  context,
  ownerApi,
}) => {
  const { id } = await addDraft(ownerApi, 'Twotabs');
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await openAdmin(tab, ownerApi, `/admin/update/${id}`);
    await expect(writeUp(tab)).toBeVisible();
  }
  await writeUp(page).fill('From the first tab');
  await writeUp(other).fill('From the second tab');
  await saveWith(other);
  await button(page, 'Save draft').click();
  await expect(page.getByRole('region', { name: 'Clash' })).toContainText(/first tab.*second tab/);
  await expectAccessible(page);
  await button(page, 'Keep mine').click();
  await saveWith(page);
  expect((await readMatch(ownerApi, id)).summary).toBe('From the first tab');

  await page.getByText('Earlier write-ups (1)').click();
  await button(page, 'Restore').click();
  await saveWith(page);
  expect((await readMatch(ownerApi, id)).summary).toBe('From the second tab');
});

test('old typing does not overwrite a newer save', async ({ page, ownerApi }) => {
  const { id } = await addDraft(ownerApi, 'Olddraft');
  await openAdmin(page, ownerApi, `/admin/update/${id}`);
  await writeUp(page).fill('Left on the phone');
  const newer = await ownerApi.addMatch({ id, summary: 'Saved on the laptop' });
  await page.reload();
  await button(page, 'Save draft').click();
  await expect(page.getByRole('region', { name: 'Clash' })).toContainText(/phone.*laptop/);
  await button(page, 'Keep the saved one').click();
  await expect(writeUp(page)).toHaveText('Saved on the laptop');
  expect(await readMatch(ownerApi, id)).toEqual(newer);
});

for (const [timezoneId, surname, date_time] of [
  ['Pacific/Kiritimati', 'Eastmost', '2011-03-27'],
  ['America/Los_Angeles', 'Westmost', null],
  ['Europe/London', 'Clockchange', '2011-03-27 01:30:15'],
] as const) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('opening and saving changes nothing', async ({ page, ownerApi }) => {
      const fields = {
        date_time,
        publish_at: '2099-10-25T01:30:15.250Z',
        summary: '\n  Spaced  \n\n',
      };
      const match = await addDraft(ownerApi, surname, fields);
      await openAdmin(page, ownerApi, `/admin/update/${match.id}`);
      await button(page, 'Schedule').click();
      await expect(saveStatus(page)).toHaveText('Nothing has changed.');
      await page.getByLabel('Court').fill('Glass');
      await saveWith(page, 'Schedule');
      // An edit after a start that has passed also notes that the pick froze then.
      expect({ ...(await readMatch(ownerApi, match.id)), pick_log: null }).toEqual({
        ...match,
        court: 'Glass',
        version: match.version + 1,
      });
    });
  });
}

test('no letter is dropped as the session ends', async ({ page, context, ownerApi }) => {
  const { id } = await addDraft(ownerApi, 'Lastword');
  await page.route('**/*.css', async (route) => {
    await sleep(600);
    await route.continue();
  });
  await openAdmin(page, ownerApi, `/admin/update/${id}`);
  await writeUp(page).click();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await context.clearCookies();
  const text = 'Every letter is kept';
  await page.keyboard.type(text, { delay: 200 });
  await expect(page.getByText('Your session has ended.')).toBeVisible();
  await expect(writeUp(page)).toHaveText(text);
});

test('typing comes back once the browser has erased it, until it is saved or discarded', async ({
  page,
  ownerApi,
}) => {
  const copies = async () => JSON.stringify(await ownerApi.get('/api/typing'));
  async function eraseOnceKept(words: string) {
    await expect.poll(copies).toContain(words);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((each) => each.clear()));
    await page.reload();
  }
  const { id } = await addDraft(ownerApi, 'Erased');
  await openAdmin(page, ownerApi, `/admin/update/${id}`);
  await writeUp(page).fill('A week ago');
  await eraseOnceKept('A week ago');
  await expect(writeUp(page)).toHaveText('A week ago');
  await saveWith(page);
  await expect.poll(copies).toBe('[]');

  await page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name: 'More' }).click();
  await page.getByRole('main').getByRole('link', { name: /^Site/ }).click();
  const field = page.getByRole('main').getByRole('textbox').first();
  await field.fill('Another name');
  await eraseOnceKept('Another name');
  await expect(field).toHaveValue('Another name');
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Discard').click();
  await expect.poll(copies).toBe('[]');
});
