import type { Page } from '@playwright/test';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectNoSidewaysScroll } from '../support/pages.ts';

test.use({ viewport: { width: 390, height: 844 }, actionTimeout: 5000 });

async function openMore(page: Page, screen: RegExp) {
  await page.getByRole('link', { name: 'More', exact: true }).click();
  await page.getByRole('main').getByRole('link', { name: screen }).click();
}

const EXPORT = `tournament,draw,round,date,player_one,player_two,end_date,time_zone,match_id,export_details
Zoned Open,women,Semi Final,3/7/2012,Ann Zoned,Bea Zoned,3/8/2012,BST,9001,{}
Zoned Open,women,Final,3/8/2012,Ann Zoned,Cat Zoned,3/8/2012,BST,9002,{}
`;

test("an old export's dates are settled, and its zone is flagged until one is picked", async ({
  page,
  ownerApi,
}) => {
  await openAdmin(page, ownerApi);
  await openMore(page, /^Data/);
  const part = page.getByRole('region', { name: 'Import', exact: true });
  await part
    .locator('input[type=file]')
    .setInputFiles({ name: 'zoned.csv', mimeType: 'text/csv', buffer: Buffer.from(EXPORT) });
  await expect(part).toContainText('Zoned Open, ending 8 Mar 2012');
  await expect(part).toContainText('Europe/London');
  await part.getByRole('button', { name: 'Import 2 rows' }).click();
  await expect(part).toContainText('Imported.');

  await openMore(page, /^Tournaments/);
  await page.getByRole('link', { name: /Zoned Open/ }).click();
  await expect(page.getByLabel('Last day')).toHaveValue('2012-03-08');
  const warning = page.getByText('Times may be wrong');
  await expect(warning).toContainText('Europe/London');
  await expectNoSidewaysScroll(page);
  const stored = async () => {
    const all = await ownerApi.get('/api/service.php/getTournaments');
    return all.find(({ name }: { name: string }) => name === 'Zoned Open');
  };
  await page.getByLabel('City').fill('Hull');
  await page.getByRole('button', { name: 'Save tournament' }).click();
  await expect.poll(stored).toMatchObject({ city: 'Hull', time_zone: 'BST' });

  await page.getByLabel('Time zone').selectOption({ label: 'London' });
  await page.getByRole('button', { name: 'Save tournament' }).click();
  await expect.poll(stored).toMatchObject({ time_zone: 'Europe/London' });
  await expect(warning).toBeHidden();
});

test('the desk asks for a zone that the place does not tell', async ({ page, ownerApi }) => {
  const place = { city: 'Springfield', country: 'USA' };
  const added = await ownerApi.addTournament({
    name: 'Zoneless Open',
    end_date: '2011-05-07',
    ...place,
  });
  await openAdmin(page, ownerApi);
  await page.getByRole('combobox', { name: 'Tournament' }).selectOption(String(added.tourn_id));
  await expect(page.getByText('by the earliest clock in the country')).toBeVisible();
  await page.getByLabel('Time zone').selectOption('America/Chicago');
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Save time zone' }).click();
  await expect(page.getByText('The time zone is saved.')).toBeVisible();

  await openMore(page, /^Tournaments/);
  await page.getByRole('link', { name: /Zoneless Open/ }).click();
  await expect(page.getByLabel('Time zone')).toHaveValue('America/Chicago');
});
