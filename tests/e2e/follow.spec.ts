import { expect, test } from '../support/fixtures.ts';
import {
  drawArticle,
  lacksMediaWiki,
  startMediaWiki,
  type MediaWiki,
} from '../support/mediawiki.ts';
import { ownerApiAt } from '../support/owner-api.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { startSite, type Site } from '../support/site.ts';
import { VENUE_ZONE, venueDay } from '../support/venue-day.ts';

const PASSWORD = 'a password for following';
const WON = '11-8, 11-4, 11-6';

let wiki: MediaWiki;
let site: Site;
test.skip(lacksMediaWiki, 'MediaWiki is not installed.');
test.beforeAll(async () => {
  wiki = await startMediaWiki();
  site = await startSite({ OWNER_PASSWORD: PASSWORD, WIKI_URL: `${wiki.url}/api.php` });
});
test.afterAll(() => Promise.all([site?.stop(), wiki?.stop()]));
test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  actionTimeout: 15_000,
});

test("an article's results reach the site by a tap, and never over the owner's", async ({
  page,
}) => {
  const owner = ownerApiAt(site.url);
  const { tourn_id } = await owner.addTournament({
    name: 'Quay Open',
    tFormat: '8',
    end_date: venueDay(0),
    time_zone: VENUE_ZONE,
  });
  const winners = async () =>
    (await owner.get('/api/snapshot')).matches.flatMap((match: any) => match.result?.winner ?? []);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).tap();
  const address = await wiki.edit(
    'Quay Open',
    drawArticle([
      ['Ann One', 'Bea Two', WON],
      ['Cat Three', 'Dee Four', WON],
    ]),
  );

  await page.goto(site.url);
  await page.getByLabel('Menu', { exact: true }).tap();
  for (let taps = 0; taps < 3; taps++) await page.locator('.menu-brand').tap();
  await page.getByLabel('Password').fill(PASSWORD);
  await press('Login');
  await page.getByRole('link', { name: 'Admin' }).first().tap();

  await page.getByRole('link', { name: 'Desk', exact: true }).tap();
  await page.getByText('Follow a Wikipedia article').tap();
  await page.getByLabel('Article’s address').fill(`${address}_typo`);
  await press('Follow');
  await expect(page.getByRole('alert')).toContainText('has no article called "Quay Open typo"');
  await page.getByLabel('Article’s address').fill(address);
  await press('Follow');
  const review = page.getByRole('region', { name: 'Following Quay Open' });
  await expect(review).toContainText(`Ann One (1) beat Bea Two${WON}`);
  expect(await winners()).toEqual([]);

  await press('Dismiss Cat Three beat Dee Four');
  await expect(review).toContainText('Dismissed (1)');
  await wiki.edit(
    'Quay Open',
    drawArticle([
      ['Bea Two', 'Ann One', WON],
      ['Cat Three', 'Dee Four', WON],
      ['Eve Five', 'Fay Six', '11-9, 9-11, 12-10, 10-12, 14-12'],
    ]),
  );
  await press('Confirm one result');
  await expect(review).toContainText('Saved one result.');
  expect(await winners()).toEqual(['ann-one']);

  await press('Check now');
  await expect(review).toContainText('You have Ann One beating Bea Two');
  await expect(review).toContainText('Eve Five beat Fay Six');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await press('Confirm one result');
  await expect.poll(winners).toEqual(['ann-one', 'eve-five']);
  await expect(review).not.toContainText('New results');
  await press('Undo that confirmation');
  await press('Undo the import');
  await expect(review).toContainText('Undone.');
  await expect(review).toContainText('Eve Five beat Fay Six');
  expect(await winners()).toEqual(['ann-one']);

  await wiki.edit('Quay Open', 'Blanked.');
  await press('Check now');
  await expect(review.getByRole('alert')).toContainText(
    'The last check failed. The article has no bracket',
  );
  page.once('dialog', (dialog) => dialog.accept());
  await press('Stop following');
  await expect(review).toBeHidden();
  expect(await owner.get(`/api/tournaments/${tourn_id}/following`)).toEqual([]);
});
