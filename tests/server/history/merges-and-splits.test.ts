import { expect, test } from 'vitest';
import { undoImport } from '../../../src/server/history/undo.ts';
import { matchesCsv } from '../../../src/server/intake/export/matches-csv.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { remember } from '../../../src/server/history/remember.ts';
import { runSql } from '../../support/backups.ts';
import {
  ANN_WINS,
  refusalOf,
  seededApp,
  SERVICE,
  testApp,
  type TestApp,
} from '../../support/test-app.ts';
import { appWithDraw, idOf } from '../../support/stored-draw.ts';

const undoLast = ({ store }: TestApp) =>
  undoImport(store, store.history.newestFirst()[0]!.id).undo!;
const merge = ({ owner }: TestApp, keep: string, remove: string) =>
  owner.post('/api/players/merge', { keep, remove });
const split = ({ owner }: TestApp, id: string, chosen: object) =>
  owner.post(`/api/players/${id}/split`, chosen);
const matchesIn = ({ store }: TestApp) => store.matches.all().map(({ version, ...match }) => match);

test('a merge is listed and undone, with its pick, its trash and its pages', async () => {
  const api = await seededApp();
  const { id } = await api.addMatch({
    predictionString: '3-1 One',
    summary: '[She](player:ann-one).',
  });
  const binned = await api.addMatch({ rndName: 'Semi Final', id_name_two: 'cat-three' });
  await api.owner.get(`${SERVICE}/deleteMatch/${binned.id}`);
  const state = () => [
    api.store.players.all(),
    matchesIn(api),
    api.store.matches.inTrash().map(({ url }) => url),
  ];
  const before = state();
  await merge(api, 'cat-three', 'ann-one');
  const [entry] = await api.owner.read('/api/imports');
  expect(entry).toMatchObject({ kind: 'merge', name: 'Ann One merged into Cat Three', updated: 1 });

  const revision = api.store.revision();
  expect((await api.owner.post(`/api/imports/${entry.id}/undo`)).body.undo.kept).toEqual([]);
  expect(state()).toEqual(before);
  expect(await api.visitor.read(`/api/snapshot?since=${revision}`)).toMatchObject({
    matches: [{ id, id_name_one: 'ann-one' }],
    players: [{ id_name: 'ann-one' }, { id_name: 'cat-three' }],
  });
});

test('a result and words entered since a merge stay, and go back to the player who won', async () => {
  const api = await seededApp();
  const { id } = await api.addMatch({ predictionString: '3-1 One' });
  await merge(api, 'cat-three', 'ann-one');
  await api.owner.saveMatch({ id, summary: 'Mine.', result: { ...ANN_WINS, winner: 'cat-three' } });

  expect(undoLast(api).kept).toEqual([]);
  expect(api.store.matches.get(id)).toMatchObject({
    id_name_one: 'ann-one',
    summary: 'Mine.',
    pick: { winner: 'ann-one' },
    result: { winner: 'ann-one' },
  });
  expect(JSON.stringify(api.store.matches.get(id))).not.toContain('cat-three');
});

test('a split moves what was chosen, with its pick, statements and rank, and only once', async () => {
  const api = await seededApp();
  const moved = await api.addMatch({ predictionString: '3-1 One' });
  const left = await api.addMatch({ rndName: 'Semi Final', id_name_two: 'cat-three' });
  for (const { id } of [moved, left]) {
    await api.owner.saveStatements(id, [{ text: 'Fit.', subject: 'ann-one' }]);
  }
  const entries = [{ id_name: 'ann-one', rank: 1 }];
  const lists = ['2030-04-01', '2030-04-08'].map((date) => ({
    date,
    draw: 'women' as const,
    entries,
  }));
  api.store.transaction(() => lists.forEach((list) => api.store.rankings.put(list)));
  const chosen = { matches: [moved.id], rankings: ['2030-04-08'], country: 'WAL' };

  const { body } = await split(api, 'ann-one', chosen);
  expect(body).toMatchObject({ id_name: 'ann-one-2', name: 'Ann One', gender: 0, country: 'WAL' });
  expect(api.store.matches.all()).toMatchObject([
    { id_name_one: 'ann-one-2', pick: { winner: 'ann-one-2' } },
    { id_name_one: 'ann-one' },
  ]);
  const subjects = [moved, left].map(({ id }) => api.store.statements.ofMatch(id)[0]?.subject);
  const ranked = api.store.rankings.all().map(({ entries }) => entries[0]?.id_name);
  expect([subjects, ranked]).toEqual([
    ['ann-one-2', 'ann-one'],
    ['ann-one', 'ann-one-2'],
  ]);

  expect(refusalOf(await split(api, 'ann-one', chosen))).toEqual([400, 'matches']);
  expect(refusalOf(await split(api, 'ann-one', {}))).toEqual([400, 'tournaments']);
  expect(api.store.players.get('ann-one-3')).toBeUndefined();
});

test('a place in a draw moves with all of its matches, and comes back with those played since', async () => {
  const api = await appWithDraw();
  await api.win('Ann v Bea', 'Ann');
  await api.win('Cat v Dee', 'Cat');
  const ann = idOf('Ann');
  expect((await split(api, ann, { matches: [api.match('Ann v Bea').id] })).status).toBe(409);

  const second = (await split(api, ann, { tournaments: [1] })).body.id_name;
  expect(await api.owner.read(`/api/players/${ann}/career`)).toEqual({
    tournaments: [],
    ranks: [],
  });
  await api.edit('Ann v Cat', { result: { ...ANN_WINS, winner: second } });
  await api.win('Eve v Fay', 'Eve');
  await api.win('Gia v Hal', 'Gia');
  await api.win('Eve v Gia', 'Eve');

  expect(undoLast(api)).toMatchObject({ removed: { players: 1 }, kept: [] });
  expect(api.store.matches.ofPlayer(ann).map(({ result }) => result?.winner)).toEqual([
    ann,
    ann,
    undefined,
  ]);
});

test('an export’s articles go with it, and leave the site, unless edited since', async () => {
  const source = await seededApp();
  await source.addMatch();
  for (const title of ['Gone', 'Edited']) {
    await source.owner.post('/api/articles', { title, body: 'Words.', draft: false });
  }
  const api = testApp();
  importFile(api.store, Buffer.from([...matchesCsv(source.store)].join('')), { name: 'all.csv' });
  await api.owner.post('/api/articles', { id: 2, body: 'My words.' });
  const revision = api.store.revision();

  expect(undoLast(api)).toMatchObject({
    removed: { matches: 1, articles: 1 },
    kept: [{ kind: 'article', title: 'Edited', reason: 'It has been edited since.' }],
  });
  expect(api.store.changes.since('article', revision)).toEqual([1]);
});

test('settings, notes and a table that the history has never heard of are undone too', async () => {
  const api = await seededApp();
  const { id } = await api.addMatch();
  const { store } = api;
  runSql(
    store.dataDir,
    "CREATE TABLE medals (id INTEGER PRIMARY KEY, metal TEXT); INSERT INTO medals VALUES (1, 'gold')",
  );
  store.transaction(() =>
    remember(store, 'import', 'all.json', () => {
      store.site.put({ ...store.site.get(), byline: 'Imported', about: 'Imported.' });
      store.notes.amend(id, { line: 'Imported.' });
      store.rows.remove('medals', { id: 1 });
      store.rows.put('medals', { id: 2, metal: 'tin' });
      return { added: 1, updated: 0 };
    }),
  );
  await api.owner.post('/api/site', { about: 'Mine.' });

  expect(undoLast(api).kept).toMatchObject([{ kind: 'settings' }]);
  expect(store.site.get()).toMatchObject({ byline: '', about: 'Mine.' });
  expect([store.notes.all(), [...store.rows.all('medals')]]).toEqual([
    [],
    [{ id: 1, metal: 'gold' }],
  ]);
});
