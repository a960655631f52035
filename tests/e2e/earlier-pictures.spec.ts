import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { PHONE } from '../support/menu.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { plainPicture } from '../support/pictures.ts';

test.use({ viewport: PHONE, hasTouch: true });

test('a lead picture leaves with its credit, and comes back with it', async ({
  page,
  ownerApi: owner,
}) => {
  const article = { title: 'Two pictures', body: 'Words.', picture_credit: 'Eve Five' };
  const { id } = await owner.post('/api/articles', article);
  const saved = () => owner.get(`/api/articles/${id}`);
  await openAdmin(page, owner, `/admin/articles/${id}`);
  const field = page.getByRole('group', { name: 'Picture', exact: true });
  const [caption, credit] = [page.getByLabel('Its caption'), page.getByLabel('Its credit')];
  async function choose(colour: string) {
    const buffer = await plainPicture(colour).jpeg().toBuffer();
    const chooser = page.waitForEvent('filechooser');
    await field.getByRole('button', { name: 'Choose picture' }).tap();
    await (await chooser).setFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
  }

  await choose('red');
  await expect(field).toContainText('Picture saved.');
  await expect(credit).toHaveValue('Eve Five');
  const { picture } = await saved();

  await caption.fill('The glass court');
  await choose('blue');
  await expect(credit).toHaveValue('');
  await expect(caption).toHaveValue('');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use for this picture' }).tap();
  await credit.fill('Fay Six');
  await page.getByRole('button', { name: /^Save/ }).tap();
  await expect
    .poll(saved)
    .toMatchObject({ picture_caption: 'The glass court', picture_credit: 'Fay Six' });

  await field.getByRole('button', { name: 'Remove picture' }).tap();
  await expect(field).toContainText('Picture removed.');
  await page.reload();
  const first = field.getByRole('listitem').filter({ hasText: 'Eve Five' });
  await first.getByRole('button', { name: 'Put back' }).tap();
  await expect(credit).toHaveValue('Eve Five');
  expect(await saved()).toMatchObject({ picture, picture_credit: 'Eve Five' });
});
