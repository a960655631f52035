import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/api/limits.ts';
import { TEST_OWNER_KEY } from '../../support/owner-api.ts';
import { colourAt, plainPicture } from '../../support/pictures.ts';
import { SERVICE, seededApp, type TestApp } from '../../support/test-app.ts';

const ANN = '/api/players/ann-one/picture';
const OPEN = '/api/tournaments/1/picture';
const red = await plainPicture('red').png().toBuffer();

async function download({ app }: TestApp, file: string) {
  return Buffer.from(await (await app.request(`/api/pictures/${file}`)).arrayBuffer());
}

/** Stored on its side, as a phone does: upright, the red half is on top. */
async function phonePhoto() {
  const input = await plainPicture('red', 150, 300).png().toBuffer();
  return plainPicture('blue', 300, 300)
    .composite([{ input, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
    .jpeg()
    .toBuffer();
}

test.each([
  [ANN, { 'full.png': [512, 512], '176.webp': [176, 176], '352.webp': [352, 352] }],
  [OPEN, { 'full.jpg': [1600, 1600], '480.webp': [480, 480], '1600.webp': [1600, 1600] }],
])('%s turns a photo upright, keeps its shape and drops its metadata', async (path, sizes) => {
  const api = await seededApp();
  const photo = await phonePhoto();
  expect((await sharp(photo).metadata()).exif).toBeDefined();
  const { picture } = (await api.owner.post(path, photo)).body;

  for (const [size, dimensions] of Object.entries(sizes)) {
    const bytes = await download(api, `${picture}-${size}`);
    const { width, height, exif, xmp, iptc, icc } = await sharp(bytes).metadata();
    expect([width, height]).toEqual(dimensions);
    expect(exif ?? xmp ?? iptc ?? icc).toBeUndefined();
    expect(await colourAt(bytes, 0.9, 0.1)).toBe('red');
    expect(await colourAt(bytes, 0.1, 0.9)).toBe('blue');
  }
});

test('a stored picture may be cached for good, and no other file is served', async () => {
  const { app, owner, visitor } = await seededApp();
  const { picture } = (await owner.post(ANN, red)).body;
  const { headers } = await app.request(`/api/pictures/${picture}-176.webp`);
  expect(headers.get('content-type')).toBe('image/webp');
  expect(headers.get('cache-control')).toBe('public, max-age=31536000, immutable');

  for (const file of [`${picture}-177.webp`, '..%2Farchive.db', `.%2F${picture}-176.webp`]) {
    const reply = await visitor.get(`/api/pictures/${file}`);
    expect([reply.status, reply.headers.get('cache-control')]).toEqual([404, 'no-store']);
  }
});

test('the same upload again changes neither the archive nor a file', async () => {
  const { owner, store, dataDir } = await seededApp();
  const folder = join(dataDir, 'pictures');
  const state = () => [
    store.revision(),
    readdirSync(folder).map((name) => [name, statSync(join(folder, name)).ino]),
  ];
  await owner.post(ANN, red);
  const before = state();
  expect((await owner.post(ANN, red)).status).toBe(200);
  expect(state()).toEqual(before);
});

test('a picture outlasts a refused upload and a new name, until it is removed', async () => {
  const { owner, visitor } = await seededApp();
  const pictures = async () => {
    const { players, tournaments } = await visitor.read('/api/snapshot');
    return [players[0].picture, tournaments[0].picture];
  };
  const saved = [];
  for (const path of [ANN, OPEN]) {
    saved.push((await owner.post(path, red)).body.picture);
    expect((await owner.post(path, 'Not a picture')).status).toBe(400);
    expect((await owner.post(path, new Uint8Array(LIMITS.pictureBytes + 1))).status).toBe(413);
  }
  await owner.savePlayer({ id_name: 'ann-one', name: 'Anne One' });
  await owner.saveTournament({ tourn_id: 1, name: 'Renamed Open' });
  expect(saved).toEqual([expect.any(String), expect.any(String)]);
  expect(await pictures()).toEqual(saved);

  for (const path of [ANN, OPEN]) await owner.send('DELETE', path);
  expect(await pictures()).toEqual([null, null]);
});

test('nothing is stored for a record that does not exist', async () => {
  const { owner, dataDir } = await seededApp();
  expect((await owner.post('/api/players/nobody/picture', red)).status).toBe(404);
  expect((await owner.post('/api/tournaments/9/picture', red)).status).toBe(404);
  expect(readdirSync(dataDir)).not.toContain('pictures');
});

test.each([ANN, OPEN])('%s takes a phone’s largest photo, and refuses a sliver', async (path) => {
  const { owner } = await seededApp();
  const upload = async (width: number, height: number) =>
    owner.post(
      path,
      await plainPicture('red', width, height)
        .toFormat(width > 9000 || height > 9000 ? 'png' : 'jpeg')
        .toBuffer(),
    );
  for (const [width, height] of [
    [8192, 6144],
    [2000, 1],
    [1, 2000],
  ] as const) {
    expect((await upload(width, height)).status).toBe(200);
  }
  for (const { status, body } of [await upload(60_000, 1), await upload(1, 60_000)]) {
    expect([status, body.error.message]).toEqual([400, expect.stringContaining('too thin')]);
  }
});

test('a picture is served only while some record has it', async () => {
  const { app, owner } = await seededApp();
  const { picture } = (await owner.post(ANN, red)).body;
  const status = async () => (await app.request(`/api/pictures/${picture}-full.png`)).status;
  await owner.post('/api/players/bea-two/picture', red);
  await owner.send('DELETE', ANN);
  expect(await status()).toBe(200);
  await owner.post('/api/players/bea-two/picture', await plainPicture('blue').png().toBuffer());
  expect(await status()).toBe(404);
  await owner.post(ANN, red);
  expect(await status()).toBe(200);
});

test('every size of a picture is private while its player is only in drafts', async () => {
  const { app, owner, addMatch } = await seededApp();
  const { id } = await addMatch({ draft: true });
  const { picture } = (await owner.post(ANN, red)).body;
  const answers = (headers = {}) =>
    Promise.all(
      ['full.png', '176.webp', '352.webp'].map(async (size) => {
        const reply = await app.request(`/api/pictures/${picture}-${size}`, { headers });
        return `${reply.status} ${reply.headers.get('cache-control')}`;
      }),
    ).then((all) => [...new Set(all)]);

  expect(await answers()).toEqual(['404 no-store']);
  const asOwner = { authorization: `Bearer ${TEST_OWNER_KEY}` };
  expect(await answers(asOwner)).toEqual(['200 private, no-store']);
  await owner.get(`${SERVICE}/deleteMatch/${id}`);
  expect(await answers()).toEqual(['404 no-store']);
  await addMatch();
  expect(await answers()).toEqual(['200 public, max-age=31536000, immutable']);
});

test.each([{ draft: true }, { publish_at: '2031-01-01T00:00:00Z' }, { isTrashed: true }])(
  'the pictures of an article and a write-up with %o are private',
  async ({ isTrashed, ...holding }: any) => {
    const { owner, visitor, addMatch } = await seededApp();
    const { picture } = (await owner.post('/api/pictures', red)).body;
    const text = `[[picture ${picture} 600x400 | Caption | Credit]]`;
    const match = await addMatch({ summary: text, ...holding });
    const { body } = await owner.post('/api/articles', { title: 'Soon', body: text, ...holding });
    const lead = (await owner.post(`/api/articles/${body.id}/picture`, red)).body.picture;
    if (isTrashed) {
      await owner.get(`${SERVICE}/deleteMatch/${match.id}`);
      await owner.send('DELETE', `/api/articles/${body.id}`);
    }
    for (const file of [`${picture}-480.webp`, `${lead}-1600.webp`, `${lead}-full.jpg`])
      expect((await visitor.get(`/api/pictures/${file}`)).status).toBe(404);
  },
);
