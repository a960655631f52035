import { test } from '../support/fixtures.ts';
import { DESKTOP, PHONE } from '../support/menu.ts';
import { expectAccessible, expectNoSidewaysScroll, snapshotOf } from '../support/pages.ts';

const READERS = [
  { colorScheme: 'light', viewport: PHONE, showsResults: false },
  { colorScheme: 'dark', viewport: PHONE, showsResults: true },
  { colorScheme: 'light', viewport: DESKTOP, showsResults: true },
] as const;

for (const { showsResults, ...device } of READERS) {
  test.describe(`${device.colorScheme} at ${device.viewport.width} px`, () => {
    test.use(device);

    test('axe finds nothing on any kind of page, and none scrolls sideways', async ({
      page,
      starterUrl,
    }) => {
      const { tournaments, matches } = await snapshotOf(starterUrl);
      const final = matches.find(({ tourn_id, rndName }) => tourn_id === 29 && rndName === 'Final');
      const paths = [
        '/',
        '/about',
        '/subscribe',
        '/tournaments',
        '/tournaments/2022',
        '/calendar',
        '/players',
        `/players/${final.id_name_one}`,
        '/ratings',
        '/rankings',
        '/stats',
        '/compare',
        '/record',
        '/series/british-open',
        tournaments.find(({ tFormat }) => tFormat === '508').url,
        tournaments.find(({ tFormat }) => tFormat === '48').url,
        final.url,
      ];
      await page.addInitScript((on) => (localStorage.showResults = +on), showsResults);
      for (const path of paths) {
        await page.goto(path);
        await page.locator('main details').evaluateAll((all) => {
          for (const each of all) each.setAttribute('open', '');
        });
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
      }
    });
  });
}
