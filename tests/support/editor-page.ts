import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures.ts';
import type { OwnerApi } from './owner-api.ts';

export const writeUp = (page: Page) => page.getByLabel('Write-up', { exact: true });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const saveStatus = (page: Page) => page.getByRole('status', { name: 'Saving' });
export const readMatch = (owner: OwnerApi, id: number) =>
  owner.get(`/api/service.php/getMatch/${id}`);

/** Does something with an editor's text as Markdown, and goes back to the editor. */
async function asMarkdown<Result>(text: Locator, act: () => Promise<Result>) {
  const box = text.page().locator('.writing', { has: text });
  const toggle = box.getByRole('button', { name: 'Markdown' });
  await toggle.click();
  const result = await act();
  await toggle.click();
  return result;
}

export const markdownOf = (text: Locator) => asMarkdown(text, () => text.inputValue());
export const fillMarkdown = (text: Locator, source: string) =>
  asMarkdown(text, () => text.fill(source));

export async function saveWith(page: Page, label = 'Save draft') {
  await button(page, label).click();
  await expect(saveStatus(page)).toHaveText(label === 'Schedule' ? /^Scheduled for/ : 'All saved.');
}

/** A draft between Ann and Bea of this surname, in a tournament of its own. */
export async function addDraft(owner: OwnerApi, surname: string, fields: object = {}) {
  const dates = { start_date: '2011-03-24', end_date: '2011-03-30' };
  const { tourn_id } = await owner.addTournament({
    name: `${surname} Open`,
    tFormat: '16',
    ...dates,
  });
  const one = await owner.addPlayer({ name: `Ann ${surname}`, gender: 0 });
  const two = await owner.addPlayer({ name: `Bea ${surname}`, gender: 0 });
  const pair = { id_name_one: one.id_name, id_name_two: two.id_name };
  return owner.addMatch({ tourn_id, rndName: 'Final', ...pair, draft: true, ...fields });
}

/** Opens a section of an editor, which starts folded on a phone. */
export async function unfold(page: Page, title: 'Match details' | 'Statements') {
  const heading = page.getByRole('heading', { name: title, exact: true });
  if (await heading.evaluate((each) => !each.closest('details')?.open)) await heading.click();
}
