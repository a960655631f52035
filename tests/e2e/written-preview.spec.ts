import { expect, test } from '../support/fixtures.ts';
import { PHONE } from '../support/menu.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';

const MARKUP = `<script>window.ran=1</script> "A" & 'B' <img src=x onerror=window.ran=1>`;

test.use({ viewport: PHONE, timezoneId: 'America/New_York' });

test("a written preview shows its text as text, and its time on the reader's clock", async ({
  browser,
  page,
  ownerApi,
  writableUrl,
}) => {
  const tournament = await ownerApi.addTournament({
    name: `Open ${MARKUP}`,
    city: 'Cairo',
    end_date: '2024-01-10',
    time_zone: 'Africa/Cairo',
  });
  const one = await ownerApi.addPlayer({ name: `Ann ${MARKUP}`, gender: 0 });
  const two = await ownerApi.addPlayer({ name: `Bea ${'Two'.repeat(30)}`, gender: 0 });
  const match = await ownerApi.addMatch({
    tourn_id: tournament.tourn_id,
    rndName: 'Final',
    id_name_one: one.id_name,
    id_name_two: two.id_name,
    date_time: '2024-01-10 01:30',
    predictionString: `Pick ${MARKUP}`,
    summary: `Text ${MARKUP}\n\n# Heading\n\n[dead](javascript:window.ran=1) [live](/about)`,
  });
  await ownerApi.addStatements(match.id, [{ text: `Statement ${MARKUP}` }]);
  await ownerApi.untilLive();

  await page.goto(writableUrl + match.url);
  for (const start of ['Open', 'Ann', 'Pick']) {
    await expect(page.locator('main')).toContainText(`${start} ${MARKUP}`);
  }
  const typeset = MARKUP.replace(`"A" & 'B'`, '“A” & ‘B’');
  for (const start of ['Text', 'Statement']) {
    await expect(page.locator('main')).toContainText(`${start} ${typeset}`);
  }
  await expect(page.locator('.prose a')).toHaveText(['live']);
  await expect(page.locator('main')).toContainText('01:30 in Cairo');
  await expect(page.locator('main')).toContainText(/Tue,? 18:30 your time/);

  const inCairo = await browser.newPage({ timezoneId: 'Africa/Cairo' });
  for (const path of [match.url, tournament.url]) {
    await inCairo.goto(writableUrl + path);
    await expect(inCairo.locator('main')).toContainText('01:30');
    await expect(inCairo.locator('main')).not.toContainText(/your time|\d UTC/, {
      useInnerText: true,
    });
  }
  await inCairo.close();

  for (const path of [match.url, tournament.url, '/']) {
    await page.goto(writableUrl + path);
    expect(await page.evaluate('window.ran')).toBeUndefined();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }
});
