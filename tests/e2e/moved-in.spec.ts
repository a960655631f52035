import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { startSite } from '../support/site.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const FORM = `<form action="https://mail.example/join?u=1&amp;id=2" method="post" onsubmit="alert(1)">
  <input type="email" name="EMAIL"><input name="b_1_2" tabindex="-1">
  <input type="hidden" name="tag" value="&quot;><script>alert(1)</script>"></form>`;

test('an article takes its old date and address, and a reader without scripts signs up under it', async ({
  page,
  browser,
}) => {
  test.slow();
  await using cleanUp = new AsyncDisposableStack();
  const site = await startSite();
  cleanUp.defer(async () => void (await site.stop()));
  const { owner } = site;
  const { id, url } = await owner.post('/api/articles', { title: 'Notes', body: 'Words.' });
  const link = (name: string | RegExp) => page.getByRole('link', { name, exact: true }).first();
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await openAdmin(page, owner);
  await page.locator('a[href="/admin/articles"]').first().tap();
  await link(/^Notes/).tap();
  await page.getByRole('heading', { name: 'Date and old addresses' }).tap();
  await page.getByLabel('Date', { exact: true }).fill('2019-05-15T12:00');
  await page.getByLabel('Old addresses').fill('https://old.example/about/');
  await button('Save').tap();
  await expect(page.getByText(/is one that this site needs for itself/).first()).toBeVisible();
  await page.getByLabel('Old addresses').fill('https://old.example/2019/caf%C3%A9/?ref=x\n/?p=12');
  await button('Save').tap();
  await expect(page.getByLabel('Old addresses')).toHaveValue('/2019/café/\n/?p=12');
  expect((await owner.get(`/api/articles/${id}`)).published_at).toMatch(/^2019-05/);

  await link('More').tap();
  await link(/^Site Name/).tap();
  const code = page.getByLabel(/form’s code/);
  await code.fill('<script src="https://mail.example/embed.js"></script>');
  await button('Use this form').tap();
  await expect(page.getByText(/only loads a script/)).toBeVisible();
  await code.fill(FORM);
  await button('Use this form').tap();
  await expect(page.getByText('The box sends these to mail.example')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await owner.untilLive();

  const moved = await page.request.get(`${site.url}/?p=12&utm_source=x`, { maxRedirects: 0 });
  expect([moved.status(), moved.headers().location]).toEqual([301, `${url}?utm_source=x`]);

  const reader = await browser.newPage({ javaScriptEnabled: false });
  cleanUp.defer(() => reader.close());
  const sent: string[][] = [];
  await reader.route('https://mail.example/**', (route) => {
    sent.push([route.request().url(), ...new URLSearchParams(route.request().postData()!)].flat());
    return route.fulfill({ contentType: 'text/html', body: 'Thank you.' });
  });
  await reader.goto(`${site.url}/2019/café`);
  await reader.getByLabel('Get our stories by email').fill('ann@reader.example');
  await reader.getByRole('button', { name: 'Subscribe' }).click();
  await expect(reader.getByText('Thank you.')).toBeVisible();
  expect(sent).toEqual([
    [
      'https://mail.example/join?u=1&id=2',
      ...['EMAIL', 'ann@reader.example', 'b_1_2', '', 'tag', '"><script>alert(1)</script>'],
    ],
  ]);

  page.once('dialog', (dialog) => dialog.accept());
  await button('Remove the box').tap();
  await expect(page.getByText('The box is removed.')).toBeVisible();
  await owner.untilLive();
  await reader.goto(site.url + url);
  await expect(reader.getByLabel('Get our stories by email')).toHaveCount(0);
});

test('the daily digest leads to an address to copy, and no link opens XML', async ({
  page,
  context,
  starterUrl,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const xmlLinks = page.locator('a[href$=".xml"]:not([href^="feed:"])');
  await page.goto('/');
  await expect(xmlLinks).toHaveCount(0);
  await page.getByRole('link', { name: /^Daily digest/ }).tap();
  await page.getByRole('button', { name: /^Copy.*Daily digest/ }).tap();
  await expect(page.getByText('Copied', { exact: true })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${starterUrl}/daily.xml`);
  await expect(xmlLinks).toHaveCount(0);
  await expectAccessible(page);
  await page.goto('/feed/');
  await expect(page).toHaveURL('/subscribe');
});
