import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sharp from 'sharp';
import { expect, test } from '../support/fixtures.ts';
import { PHONE } from '../support/menu.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { startSite, type Site } from '../support/site.ts';

const PASSWORD = 'a password for reaching readers';
const COUNT = `const { to } = document.currentScript.dataset;
  fetch(to + location.pathname, { mode: 'no-cors' });`;

const counted: string[] = [];
const counter = createServer(({ url = '' }, response) => {
  if (url.startsWith('/hit')) counted.push(url);
  response.setHeader('content-type', 'text/javascript').end(url === '/count.js' ? COUNT : '');
});

let site: Site;
test.beforeAll(async () => {
  await once(counter.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(counter.address() as AddressInfo).port}`;
  const VISIT_COUNTER = `${origin}/count.js data-to=${origin}/hit`;
  site = await startSite({ OWNER_PASSWORD: PASSWORD, VISIT_COUNTER });
  await site.owner.importCsv(
    [
      'tournament,draw,round,date,time,player_one,player_two,prediction',
      'Reach Open,women,Semi Final,2090-05-04,19:00,Ann One,Bea Two,Two in four',
      'Reach Open,women,Semi Final,2090-05-04,18:00,Zoë Three,Łucja Four,Three 3-0',
    ].join('\n'),
  );
  await site.owner.untilLive();
});
test.afterAll(async () => {
  counter.close().closeAllConnections();
  await site?.stop();
});
test.use({ viewport: PHONE, hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] });

test('the owner passes on the day’s picks, and readers find how to follow', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const link = (name: string | RegExp) => page.getByRole('link', { name, exact: true }).first();
  await page.goto(`${site.url}/admin`);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button('Login').tap();

  await button('Copy picks').tap();
  await expect(page.getByText('Copied two published picks.')).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Our picks: Reach Open, Thu 4 May',
    '',
    '18:00 Zoë Three v Łucja Four: Three 3-0',
    '19:00 Ann One v Bea Two: Two in four',
    '',
    `${site.url}/day/2090-05-04`,
  ]);
  const [picture] = await Promise.all([
    page.waitForEvent('download'),
    button('Save as picture').tap(),
  ]);
  expect(picture.suggestedFilename()).toBe('picks-2090-05-04.png');
  expect(await sharp(await picture.path()).metadata()).toMatchObject({
    format: 'png',
    width: 1080,
  });
  await expectNoSidewaysScroll(page);

  await link('More').tap();
  await link(/^Site Name/).tap();
  await page.getByLabel('Sign-up page').fill('https://mail.example/join');
  await page.getByLabel('Social links').fill('https://social.example/@desk\n@desk');
  await button('Save site').tap();
  await expect(
    page.getByText(/Each social link must be an address that starts with/).first(),
  ).toBeVisible();
  await page.getByLabel('Social links').fill('https://social.example/@desk\n');
  await button('Save site').tap();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await site.owner.untilLive();
  expect(counted).toEqual([]);

  await page.goto(site.url);
  await expect.poll(() => counted).toEqual(['/hit/']);
  const card = await page.request.get(`${site.url}/cards/preview-2.png`);
  expect(await sharp(await card.body()).metadata()).toMatchObject({ width: 1200 });
  await expect(link(/^Sign up by email/)).toHaveAttribute('href', 'https://mail.example/join');
  await expect(link('social.example')).toHaveAttribute('href', 'https://social.example/@desk');
  await expect(link(/^Subscribe to the calendar/)).toHaveAttribute(
    'href',
    `${site.url.replace('http', 'webcal')}/calendar.ics`,
  );
  await expectAccessible(page);
});
