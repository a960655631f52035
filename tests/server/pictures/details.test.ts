import { expect, test } from 'vitest';
import { pictureOf } from '../../../src/api/rules/picture-rules.ts';
import { plainPicture } from '../../support/pictures.ts';
import { SERVICE, seededApp, testApp } from '../../support/test-app.ts';

const [red, blue] = await Promise.all(
  ['red', 'blue'].map((colour) => plainPicture(colour).png().toBuffer()),
);
const credit = { author: 'Eve Five', licence: 'CC BY 4.0', licence_url: null, source_url: null };
const focus = { x: 80, y: 20 };

test.each([
  ['players/ann-one', 'id_name=ann-one', 'savePlayer', { id_name: 'ann-one', name: 'Anne One' }],
  ['tournaments/1', 'tourn_id=1', 'saveTournament', { tourn_id: 1, name: 'Renamed Open' }],
  ['matches/1', 'match_id=1', 'saveMatch', { id: 1, headline: 'New' }],
  ['articles/1', 'article_id=1', null, { id: 1, title: 'New' }],
] as const)('the details of %s stay with their picture', async (path, query, save, edit) => {
  const { owner, addMatch } = await seededApp();
  await addMatch();
  await owner.post('/api/articles', { title: 'News', body: 'Words.' });
  const upload = async (bytes?: Buffer) =>
    pictureOf((await owner.post(`/api/${path}/picture`, bytes)).body);
  const describe = (details: object) => owner.post(`/api/picture-details?${query}`, details);

  expect((await describe({ focus })).status).toBe(400);
  const { picture } = (await upload(red))!;
  await describe({ credit });
  await describe({ focus, picture });
  const details = { picture, caption: null, credit, focus };
  const edited = await (save ? owner[save](edit) : owner.post('/api/articles', edit));
  expect(pictureOf(edited.body)).toEqual(details);
  expect(await upload(red)).toEqual(details);

  expect(await upload(blue)).toMatchObject({ credit: null, focus: null });
  expect((await describe({ credit, picture })).status).toBe(409);
  const [{ id }] = await owner.read(`/api/earlier-pictures?${query}`);
  expect(pictureOf((await owner.post(`/api/earlier-pictures/${id}/restore`)).body)).toEqual(
    details,
  );
});

test('a preview’s picture is public only while the preview is', async () => {
  const { app, owner, visitor, addMatch } = await seededApp();
  const { id, version } = await addMatch({ draft: true });
  const saved = (await owner.post(`/api/matches/${id}/picture`, red)).body;
  expect(saved.version).toBe(version);
  const { picture } = saved.lead_picture;
  const seen = async () => [
    (await app.request(`/api/pictures/${picture}-960.webp`)).status,
    JSON.stringify(await visitor.read('/api/snapshot')).includes(picture),
  ];
  expect(await seen()).toEqual([404, false]);
  await owner.saveMatch({ id, draft: false });
  expect(await seen()).toEqual([200, true]);
  await owner.send('GET', `${SERVICE}/deleteMatch/${id}`);
  expect(await seen()).toEqual([404, false]);
  await owner.post(`/api/trash/${id}/restore`);
  expect(await seen()).toEqual([200, true]);
});

test('an export says which preview it lacks the picture of, and takes none away', async () => {
  const { owner, store, addMatch } = await seededApp();
  const { id } = await addMatch({ summary: 'Words.' });
  await owner.post(`/api/matches/${id}/picture`, red);
  const file = JSON.stringify(await owner.read('/api/export/archive.json'));
  const elsewhere = await testApp().owner.post('/api/import', file);
  expect(JSON.stringify(elsewhere.body.problems)).toContain('preview’s picture: Ann One v Bea Two');
  expect((await owner.post('/api/import', file)).body).toMatchObject({ updated: 0, problems: [] });
  expect(store.matches.get(id)?.lead_picture).toBeDefined();
});
