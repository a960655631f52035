import { openAdmin } from '../support/admin.ts';
import { addDraft, button } from '../support/editor-page.ts';
import { expect, test } from '../support/fixtures.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { plainPicture } from '../support/pictures.ts';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
test.use({ ...PHONE, actionTimeout: 10_000 });

const CELLS = ['Player', 'Country', 'Seeding', 'Opponent', 'Duration', 'Tournament', 'Score'];
const TEXT = `"A quotation," and 11-9, 9-11, 12-10, 10-12, 13-11.

https://youtu.be/aaaaaaaaaaa?t=5

###### A subhead

- A list
  1. Inside it, https://example.com/${'long'.repeat(30)}

---

    ${'code'.repeat(40)}

|${CELLS.join('|')}|
|${'-|'.repeat(CELLS.length)}
|${CELLS.join('|')}|`;

test('a draft is shared by a private link, which is withdrawn, renewed and published', async ({
  page,
  browser,
  ownerApi,
}) => {
  const file = await plainPicture('red').png().toBuffer();
  const { picture, width, height } = await ownerApi.post('/api/pictures', file);
  const body = `[[picture ${picture} ${width}x${height} | A court | ]]\n\n${TEXT}`;
  const article = await ownerApi.post('/api/articles', {
    title: 'For one reader',
    body,
    draft: true,
  });
  await ownerApi.untilLive();
  await openAdmin(page, ownerApi);
  await page.getByRole('navigation', { name: 'Admin' }).getByText('Articles').tap();
  await page.getByRole('link', { name: /For one reader/ }).tap();
  async function share() {
    await button(page, 'Make a private link').tap();
    return page.getByRole('group', { name: 'Private link' }).getByRole('link').innerText();
  }

  const reader = await browser.newPage(PHONE);
  const elsewhere: (string | undefined)[][] = [];
  await reader.route(
    ({ origin }) => origin !== ownerApi.url,
    (route, request) => {
      elsewhere.push([request.url(), request.headers().referer]);
      return route.fulfill({ contentType: 'text/html', body: 'The player' });
    },
  );
  const first = await share();
  const headers = (await reader.goto(first))!.headers();
  expect(headers).toMatchObject({ 'referrer-policy': 'no-referrer', 'cache-control': 'no-store' });
  await expect(reader.getByRole('complementary', { name: 'Draft' })).toBeVisible();
  await expect(reader.locator('.prose')).toContainText('“A quotation,” and 11-9');
  await expect(reader.locator('.prose img')).not.toHaveJSProperty('naturalWidth', 0);
  await expectNoSidewaysScroll(reader);
  await expectAccessible(reader);

  expect(elsewhere).toEqual([]);
  await reader.getByRole('link', { name: /Play the video/ }).tap();
  await expect(reader.frameLocator('.video iframe').getByText('The player')).toBeVisible();
  expect(elsewhere).toEqual([
    ['https://www.youtube-nocookie.com/embed/aaaaaaaaaaa?autoplay=1&start=5', `${ownerApi.url}/`],
  ]);

  await button(page, 'Withdraw').tap();
  const second = await share();
  await reader.reload();
  await expect(reader.getByText('This private link no longer works.')).toBeVisible();
  await button(page, 'Publish now').tap();
  await expect(page.getByRole('link', { name: 'Public page' })).toBeVisible();
  await ownerApi.untilLive();
  await reader.goto(second);
  await expect(reader).toHaveURL(ownerApi.url + article.url);
  await expect(reader.getByRole('complementary', { name: 'Draft' })).toHaveCount(0);

  const match = await addDraft(ownerApi, 'Private', { summary: 'Words to check.' });
  await page.goto(`${ownerApi.url}/admin/update/${match.id}`);
  await expect(page.getByLabel('Headline')).toBeInViewport();
  await reader.goto(await share());
  await expect(reader.getByRole('main')).toContainText(/Ann Private.*Words to check\./s);
  await reader.close();
});
