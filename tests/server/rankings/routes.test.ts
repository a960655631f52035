import { expect, test } from 'vitest';
import { advanceArchive, toArchive } from '../../../src/api/to-model.ts';
import { changeNotes } from '../../../src/publish/render/change-notes.ts';
import { toSite, type Site } from '../../../src/views/site.ts';
import { refusalOf, seededApp } from '../../support/test-app.ts';
import { inOrder, MAY, MAY_PATH, saveList } from './lists.ts';

test('a list is kept best first, with its ties and points, and anyone may read it', async () => {
  const api = await seededApp();
  const entries = [
    { id_name: 'ann-one', rank: 1, points: 1500.5 },
    { id_name: 'cat-three', rank: 2, points: 0 },
    { id_name: 'bea-two', rank: 2 },
  ];
  const sent = { ...MAY, entries: [...entries.slice(1), entries[0]] };
  expect((await api.visitor.post('/api/rankings', sent)).status).toBe(401);
  const { version } = (await api.owner.post('/api/rankings', sent)).body;

  expect(await api.visitor.read(MAY_PATH)).toEqual({ ...MAY, entries, version });
  expect(await api.visitor.read('/api/rankings')).toEqual([
    { ...MAY, version, size: 3, leader: 'Ann One' },
  ]);
});

test.each([
  [['ann-one', 'no-body'], {}, 'entries.1.id_name'],
  [['ann-one', 'ann-one'], {}, 'entries.1.id_name'],
  [['dan-four'], {}, 'entries.0.id_name'],
  [[], {}, 'entries'],
  [['ann-one'], { date: '2030-02-30' }, 'date'],
  [[], { entries: [{ id_name: 'ann-one', rank: 0 }] }, 'entries.0.rank'],
])('%j with %j is refused', async (idNames, more, field) => {
  const api = await seededApp();
  expect(refusalOf(await saveList(api, idNames, more))).toEqual([400, field]);
  expect(await api.owner.read('/api/rankings')).toEqual([]);
});

test('a second tab can neither save over a correction nor delete it, but a retry is no clash', async () => {
  const api = await seededApp();
  const { version } = (await saveList(api, ['ann-one', 'bea-two'], { version: 0 })).body;
  const corrected = (await saveList(api, ['bea-two', 'ann-one'], { version })).body;

  expect((await saveList(api, ['bea-two', 'ann-one'], { version })).body).toEqual(corrected);
  expect(refusalOf(await saveList(api, ['cat-three'], { version }))).toEqual([409, 'version']);
  expect(refusalOf(await saveList(api, ['cat-three'], { version: 0 }))).toEqual([409, 'date']);
  expect((await api.owner.send('DELETE', `${MAY_PATH}?version=${version}`)).status).toBe(409);
  expect(await api.owner.read(MAY_PATH)).toEqual(corrected);

  await api.owner.send('DELETE', `${MAY_PATH}?version=${corrected.version}`);
  const late = await saveList(api, ['cat-three'], { version: corrected.version });
  expect(late.body.error.message).toContain('women’s list of 6 May 2030 was deleted elsewhere');
});

test('a list with the wrong day is moved, but not onto another', async () => {
  const api = await seededApp();
  await saveList(api, ['cat-three'], { date: '2030-05-20' });
  const { version } = (await saveList(api, ['ann-one'])).body;
  const moveTo = (date: string) => saveList(api, ['ann-one'], { date, version, replaces: MAY });

  expect(refusalOf(await moveTo('2030-05-20'))).toEqual([409, 'date']);
  expect((await moveTo('2030-05-13')).body).toEqual((await moveTo('2030-05-13')).body);
  expect(await api.owner.read('/api/rankings')).toMatchObject([
    { date: '2030-05-20', leader: 'Cat Three' },
    { date: '2030-05-13', leader: 'Ann One' },
  ]);
});

test('the changes hold only the lists that changed, and the release notes name them', async () => {
  const api = await seededApp();
  for (const date of ['2030-04-01', '2030-04-08', MAY.date]) {
    await saveList(api, ['ann-one'], { date });
  }
  const first = await api.visitor.read('/api/snapshot');
  await api.owner.savePlayer({ name: 'Eve Five', gender: 0 });
  await saveList(api, ['eve-five'], { date: '2030-03-01' });
  await saveList(api, ['bea-two'], { date: '2030-04-08' });
  await api.owner.send('DELETE', MAY_PATH);

  const changes = await api.visitor.read(`/api/snapshot?since=${first.revision}`);
  expect(changes).toMatchObject({
    rankings: [{ date: '2030-03-01' }, { date: '2030-04-08' }],
    removed: { rankings: [MAY] },
  });
  const [before, after] = [toArchive(first), toArchive(first)];
  const unchanged = after.rankings[0];
  advanceArchive(after, changes);
  expect(after.rankings).toEqual(toArchive(await api.visitor.read('/api/snapshot')).rankings);
  expect(after.rankings[1]).toBe(unchanged);

  const siteOf = (archive: Site['archive']) => ({ ...toSite(first), archive });
  expect(changeNotes(siteOf(before), siteOf(after), changes)).toEqual([
    'Added the women’s list of 1 March 2030',
    'Corrected the women’s list of 8 April 2030',
    'Removed the women’s list of 6 May 2030',
  ]);
});

test('a merge hands over a player’s ranks, unless one list has both', async () => {
  const api = await seededApp();
  await saveList(api, ['ann-one', 'bea-two']);
  const merge = (keep: string) => api.owner.post('/api/players/merge', { keep, remove: 'bea-two' });

  expect((await merge('ann-one')).body.error.message).toContain('each has a rank');
  await merge('cat-three');
  expect((await api.owner.read(MAY_PATH)).entries).toEqual(inOrder('ann-one', 'cat-three'));
});

test('a deleted player leaves the lists, and the others keep their ranks', async () => {
  const api = await seededApp();
  await saveList(api, ['ann-one', 'bea-two']);
  await saveList(api, ['ann-one'], { date: '2030-05-13' });
  await api.owner.send('DELETE', '/api/players/ann-one');

  expect((await api.visitor.read('/api/snapshot')).rankings).toEqual([
    { ...MAY, entries: [{ id_name: 'bea-two', rank: 2 }] },
  ]);
});

test('a ranked player stays in the draw of her lists', async () => {
  const api = await seededApp();
  await saveList(api, ['ann-one']);
  const changeGender = () => api.owner.savePlayer({ id_name: 'ann-one', gender: 1 });

  expect(refusalOf(await changeGender())).toEqual([400, 'gender']);
  await saveList(api, ['bea-two']);
  expect((await changeGender()).status).toBe(200);
});

test('a player whose only match is a draft is listed while she is ranked', async () => {
  const api = await seededApp();
  await api.addMatch({ draft: true });
  const listed = async () =>
    (await api.visitor.read('/api/snapshot')).players.map(({ id_name }: any) => id_name);

  await saveList(api, ['ann-one']);
  expect(await listed()).toEqual(['ann-one', 'cat-three', 'dan-four']);
  await api.owner.send('DELETE', MAY_PATH);
  expect(await listed()).toEqual(['cat-three', 'dan-four']);
});
