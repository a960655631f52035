import { openAdmin } from '../support/admin.ts';
import {
  addDraft,
  button,
  markdownOf,
  readMatch,
  saveWith,
  unfold,
  writeUp,
} from '../support/editor-page.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';

test.use({ viewport: { width: 390, height: 800 } });

test('one tap drafts a headline and text, and loses no typing', async ({ page, ownerApi }) => {
  const { id } = await addDraft(ownerApi, 'Storey');
  await openAdmin(page, ownerApi, `/admin/insert/${id}`);
  const draft = button(page, 'Draft it for me');
  const headline = page.getByLabel('Headline', { exact: true });
  const status = page.getByRole('status', { name: 'First draft' });

  await page.route('**/first-draft', (route) => route.abort(), { times: 1 });
  await writeUp(page).fill('Typed before.');
  await draft.click();
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(writeUp(page)).toHaveText('Typed before.');

  await page.route(
    '**/first-draft',
    async (route) => {
      await writeUp(page).fill('Typed before. And meanwhile.');
      await route.continue();
    },
    { times: 1 },
  );
  await draft.click();
  await expect(writeUp(page)).toContainText('Ann Storey');
  await expect(headline).toHaveValue('Ann Storey and Bea Storey play for the Storey Open title');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const summary = await markdownOf(writeUp(page));
  expect(summary).toMatch(/^Typed before\. And meanwhile\.\n\n.*Ann Storey/);
  await headline.fill('My own');
  await draft.click();
  await expect(status).toHaveText('The write-up has this draft already.');
  await saveWith(page);
  expect(await readMatch(ownerApi, id)).toMatchObject({ headline: 'My own', summary });

  await unfold(page, 'Match details');
  await page.getByLabel('Round', { exact: true }).selectOption('Semi Final');
  await expect(draft).toBeDisabled();
  await expect(status).toContainText('Save first');
});
