import { expect, test } from 'vitest';
import { exportBytes } from '../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { plainPicture } from '../../support/pictures.ts';
import { refusalOf, seededApp, type TestApp } from '../../support/test-app.ts';
import { emptyArchive } from '../intake/empty-archive.ts';

const [red, blue] = await Promise.all(
  ['red', 'blue'].map((colour) => plainPicture(colour).png().toBuffer()),
);
const ANN = '/api/players/ann-one/picture';
const NEWS = '/api/articles/1/picture';
const WORDS = { picture_caption: 'The court', picture_credit: 'Eve Five' };
const CREDIT = { author: 'Eve Five', licence: 'CC BY 4.0' };

async function withArticle() {
  const api = await seededApp();
  await api.owner.post('/api/articles', { title: 'News', body: 'Words.', ...WORDS });
  return api;
}

async function putBack({ owner }: TestApp, query: string) {
  const [newest] = await owner.read(`/api/earlier-pictures?${query}`);
  return (await owner.post(`/api/earlier-pictures/${newest.id}/restore`)).body;
}

test.each([
  ['id_name=ann-one', ANN, { picture_credit: CREDIT }],
  ['tourn_id=1', '/api/tournaments/1/picture', {}],
  ['article_id=1', NEWS, WORDS],
])(
  'for %s, a removed or replaced picture comes back with its credit',
  async (query, path, words) => {
    const api = await withArticle();
    const { owner, visitor } = api;
    const { picture } = (await owner.post(path, red)).body;
    if (path === ANN) await owner.savePlayer({ id_name: 'ann-one', picture_credit: CREDIT });

    for (const change of [() => owner.send('DELETE', path), () => owner.post(path, blue)]) {
      const { body } = await change();
      expect(body.picture).not.toBe(picture);
      expect(JSON.stringify(body)).not.toMatch(/Eve Five|The court/);
      expect(await putBack(api, query)).toMatchObject({ picture, ...words });
    }
    expect(await owner.read('/api/earlier-pictures')).toMatchObject([{ id: 3, credit: null }]);
    expect((await owner.post('/api/earlier-pictures/2/restore')).status).toBe(404);
    expect((await visitor.get('/api/earlier-pictures')).status).toBe(401);
  },
);

test('the same picture sent again keeps its credit', async () => {
  const { owner } = await withArticle();
  await owner.post(NEWS, red);
  expect((await owner.post(NEWS, red)).body).toMatchObject(WORDS);
  expect(await owner.read('/api/earlier-pictures')).toEqual([]);
});

test('a credit typed for a picture that has since been replaced is refused', async () => {
  const { owner } = await seededApp();
  const { picture } = (await owner.post(ANN, red)).body;
  const input = { id_name: 'ann-one', picture_credit: { ...CREDIT, picture } };
  expect((await owner.savePlayer(input)).status).toBe(200);
  await owner.post(ANN, blue);
  expect(refusalOf(await owner.savePlayer(input))).toEqual([409, undefined]);
});

test('after a merge, the picture of the player who went can be put back', async () => {
  const api = await seededApp();
  await api.owner.post('/api/players/cat-three/picture', blue);
  const { picture } = (await api.owner.post(ANN, red)).body;
  await api.owner.savePlayer({ id_name: 'ann-one', picture_credit: CREDIT });
  await api.owner.post('/api/players/merge', { keep: 'cat-three', remove: 'ann-one' });
  expect(await putBack(api, 'id_name=cat-three')).toMatchObject({
    picture,
    picture_credit: CREDIT,
  });
});

test('an imported article leaves its credit behind with its picture, and says so', async () => {
  const { store, owner } = await withArticle();
  await owner.post(NEWS, red);
  const copy = emptyArchive().store;
  const { problems } = importFile(copy, exportBytes(store, 'csv'));
  expect(copy.articles.get(1)).toMatchObject({ picture: null, picture_credit: null });
  expect(problems[0]?.message).toContain('“The court” and “Eve Five”');
});
