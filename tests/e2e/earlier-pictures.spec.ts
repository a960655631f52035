import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { PHONE } from '../support/menu.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { plainPicture } from '../support/pictures.ts';

test.use({ viewport: PHONE, hasTouch: true });

test('a lead picture leaves with its details, comes back with them, and leads the home page', async ({
  page,
  ownerApi: owner,
}) => {
  const article = { title: 'Two pictures', body: 'Words.', picture_credit: 'Eve Five' };
  const { id } = await owner.post('/api/articles', { ...article, tells_results: false });
  const saved = () => owner.get(`/api/articles/${id}`);
  await openAdmin(page, owner, `/admin/articles/${id}`);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = page.getByRole('group', { name: 'Picture', exact: true });
  const [caption, credit] = [field.getByLabel('Caption'), field.getByLabel('Photographer')];
  async function choose(colour: string) {
    const buffer = await plainPicture(colour).jpeg().toBuffer();
    const chooser = page.waitForEvent('filechooser');
    await button('Choose picture').tap();
    await (await chooser).setFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
  }

  await choose('red');
  await expect(credit).toHaveValue('Eve Five');
  await expect(field).toContainText('Share cards leave it out.');
  await field.getByLabel('It is my own picture').check();
  await caption.fill('The glass court');
  await expect(field.getByAltText('The lead picture')).not.toHaveJSProperty('naturalWidth', 0);
  await button('Focal point').tap();
  await expect(field).toContainText('Share cards show it');
  await button('Focal point').press('ArrowRight');
  await button('Focal point').press('ArrowRight');
  await expect.poll(async () => (await saved()).picture_focus?.x).toBe(70);
  const { picture, picture_focus } = await saved();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await choose('blue');
  await expect(credit).toHaveValue('');
  await expect(caption).toHaveValue('');
  await expect(field).toContainText('50% across');
  await button('Remove picture').tap();
  await expect(field).toContainText('Picture removed.');
  await page.reload();
  const first = field.getByRole('listitem').filter({ hasText: 'Eve Five' });
  await first.getByRole('button', { name: 'Put back' }).tap();
  await expect(caption).toHaveValue('The glass court');
  expect(await saved()).toMatchObject({ picture, picture_focus, picture_credit: 'Eve Five' });

  const until = page.getByLabel('Lead with this until');
  const suggested = await until.inputValue();
  await until.fill('2020-01-01T09:00');
  await button('Lead with this').tap();
  await expect(until).toHaveAccessibleDescription(/still to come/);
  await until.fill(suggested);
  await button('Lead with this').tap();
  await expect(page.getByText('This leads the home page until')).toBeVisible();
  await owner.untilLive();
  await page.goto(owner.url);
  await expect(page.locator('.lead')).toContainText(/Photo: Eve Five.*Two pictures/s);
  await expect(page.locator('.lead img')).toHaveCSS('object-position', '90% 50%');
  await expectAccessible(page);

  await page.goBack();
  await button('Stop leading').tap();
  await expect.poll(() => owner.get('/api/lead')).toEqual({ lead: null });
});
