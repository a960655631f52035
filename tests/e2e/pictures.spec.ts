import type { Locator } from '@playwright/test';
import sharp from 'sharp';
import { openAdmin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { PHONE } from '../support/menu.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/pages.ts';
import { colourAt, plainPicture } from '../support/pictures.ts';

test.use({ viewport: PHONE, hasTouch: true });

/** The address that the browser chose, once the picture has loaded from it. */
const loadedFrom = (picture: Locator) =>
  picture.evaluate((img: HTMLImageElement) => img.decode().then(() => img.currentSrc));

test('pictures reach the pages and their named paths', async ({ page, ownerApi: owner }) => {
  const { tourn_id } = await owner.addTournament({ name: 'Photo Open', end_date: '2019-03-03' });
  for (const name of ['Pia Photo', 'Quin Photo']) await owner.addPlayer({ name, gender: 0 });
  const players = { id_name_one: 'pia-photo', id_name_two: 'quin-photo' };
  const match = await owner.addMatch({ tourn_id, rndName: 'Final', ...players });
  const headers = { authorization: `Bearer ${owner.key}` };
  for (const [record, colour] of [
    ['players/pia-photo', 'red'],
    [`tournaments/${tourn_id}`, 'white'],
  ]) {
    const data = await plainPicture(colour).jpeg().toBuffer();
    await page.request.post(`${owner.url}/api/${record}/picture`, { headers, data });
  }
  const renamed = await owner.addTournament({ tourn_id, name: 'St. Zoë’s Cup & Plate 18/19' });
  await owner.untilLive();

  const file = (path: string) => page.request.get(`${owner.url}/assets/img/${path}`);
  expect(await colourAt(await (await file('players/pia-photo-h.png')).body())).toBe('red');
  const wide = await file('tournaments/st.-zoë’s-cup-&-plate-18-19.jpg');
  expect(await sharp(await wide.body()).metadata()).toMatchObject({ format: 'jpeg', width: 1600 });
  expect((await file('tournaments/photo-open.jpg')).status()).toBe(404);

  await page.goto(owner.url + match.url);
  expect(await loadedFrom(page.locator('.face img').first())).toMatch(/\/sized\/\w+-176\.webp$/);
  await expect(page.locator('.face img').first()).toHaveCSS('width', /^(56|96)px$/);
  await page.goto(owner.url + renamed.url);
  const photograph = page.locator('header img');
  expect(await loadedFrom(photograph)).toMatch(/\/sized\/\w+-480\.webp$/);

  // axe cannot judge text over a picture, so the picture gives way to the colour that it shows.
  const { dominant } = await sharp(await photograph.screenshot()).stats();
  await photograph.evaluate((img, { r, g, b }) => {
    img.closest('header')!.style.background = `rgb(${r} ${g} ${b})`;
    img.remove();
  }, dominant);
  await expectAccessible(page);
});

test('the owner uploads and removes a picture', async ({ page, ownerApi: owner }) => {
  const { id_name } = await owner.addPlayer({ name: 'Rae Photo', gender: 0 });
  await openAdmin(page, owner, `/admin/players/${id_name}`);
  const field = page.getByRole('group', { name: 'Picture' });
  async function pick(button: string, buffer: Buffer) {
    const chooser = page.waitForEvent('filechooser');
    await field.getByRole('button', { name: button }).press('Enter');
    await (await chooser).setFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
  }

  await pick('Choose picture', Buffer.from('<svg />'));
  await expect(field.getByRole('alert')).toContainText('SVG');
  await pick('Take photo', await plainPicture('green').jpeg().toBuffer());
  await expect(field).toContainText('Picture saved.');
  expect(await loadedFrom(field.getByAltText('Rae Photo'))).toContain('/api/pictures/');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await field.getByRole('button', { name: 'Remove picture' }).click();
  await expect(field.getByAltText('No picture yet')).toBeVisible();
  await expect(field.getByRole('button', { name: 'Choose picture' })).toBeFocused();
});
