import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { PHONE } from '../support/menu.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { VENUE_ZONE, venueDay } from '../support/venue-day.ts';

test.use({ viewport: PHONE });

test('a match comes due on court, is reported from the desk, and then reads as a record', async ({
  browser,
  page: desk,
  ownerApi,
}) => {
  const event = await ownerApi.addTournament({
    name: 'Report Open',
    tFormat: '8',
    end_date: venueDay(1),
    time_zone: VENUE_ZONE,
    watch_url: 'https://example.org/live',
  });
  const one = await ownerApi.addPlayer({ name: 'Ann Report', gender: 0 });
  const two = await ownerApi.addPlayer({ name: 'Bea Record', gender: 0 });
  const { id, url } = await ownerApi.addMatch({
    tourn_id: event.tourn_id,
    rndName: 'Semi Final',
    id_name_one: one.id_name,
    id_name_two: two.id_name,
    date_time: `${venueDay(0)} 19:00`,
    headline: 'Can Ann do it?',
    standfirst: 'A place in the final awaits.',
    summary: 'Length will tell.',
    predictionString: '3-1 Ann Report',
  });
  await ownerApi.untilLive();

  const page = await browser.newPage({ viewport: PHONE });
  const due = page.getByText('Due on court').filter({ visible: true });
  const shown = (text: string | RegExp) => page.getByText(text).filter({ visible: true });
  await page.clock.install();
  await page.goto(ownerApi.url + url);
  const start = Date.parse((await page.locator('header time').getAttribute('datetime'))!);
  async function minutesIn(minutes: number) {
    await page.clock.setSystemTime(start + minutes * 60_000);
    await page.clock.runFor(10_000);
  }
  await minutesIn(-1);
  await expect(due).toHaveCount(0);
  await expect(shown('Where to watch')).toHaveCount(1);
  await minutesIn(0);
  await expect(due).toHaveCount(1);
  await expect(shown('Watch now')).toHaveAttribute('href', 'https://example.org/live');
  await expectAccessible(page);
  await minutesIn(180);
  await expect(due).toHaveCount(0);
  await page.goto(ownerApi.url + event.url);
  await expect(shown('Times are the venue’s')).toHaveCount(1);
  await expect(shown(/Bars are|Dots are/)).toHaveCount(0);
  await minutesIn(30);
  await expect(due).toHaveCount(1);
  await page.goto(ownerApi.url + url);
  const beforeTheResult = await page.locator('main').innerText();

  await ownerApi.addMatch({ id, result: { winner: two.id_name, score: '11-5, 9-11, 11-5, 11-5' } });
  await openAdmin(desk, ownerApi);
  await desk.getByLabel('Tournament', { exact: true }).selectOption(String(event.tourn_id));
  await desk.getByText('Report on a finished match').click();
  await desk.getByRole('link', { name: /Add a report/ }).click();
  await desk.getByRole('textbox', { name: 'Report', exact: true }).fill('Bea was superb.');
  const video = desk.getByRole('textbox', { name: 'Video', exact: true });
  const save = desk.getByRole('button', { name: /^Save/ });
  await video.fill('javascript:alert(1)');
  await save.click();
  await expect(desk.getByText(/starts with https:/).first()).toBeVisible();
  await video.fill('https://youtu.be/abcdefghijk');
  await save.click();
  const saved = () => ownerApi.get(`/api/service.php/getMatch/${id}`);
  await expect
    .poll(saved)
    .toMatchObject({ report: 'Bea was superb.', summary: 'Length will tell.' });
  await ownerApi.untilLive();

  await page.reload();
  await expect(due).toHaveCount(1);
  expect(await page.locator('main').innerText()).toBe(beforeTheResult);
  await expect(shown(/superb|Match report|Play the video|Before the match/)).toHaveCount(0);

  await page.getByRole('switch').check();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    'Bea Record beat Ann Report',
  );
  await expect(shown('1–3')).toHaveCount(1);
  await expect(shown('Play the video')).toHaveCount(1);
  await expect(shown(/Due on court|watch|winner meets|who wins/i)).toHaveCount(0);
  expect(await page.locator('main').innerText()).toMatch(
    /Our pick was.*Bea was superb.*Before the match\s+Can Ann do it.*awaits.*Length will tell/is,
  );
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.goto(ownerApi.url + event.url);
  await expect(shown('Report and video')).toHaveCount(1);
  await page.getByRole('switch').uncheck();
  await expect(shown('Report and video')).toHaveCount(0);
  await page.close();
});
