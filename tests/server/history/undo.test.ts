import { expect, test } from 'vitest';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { undoImport } from '../../../src/server/history/undo.ts';
import { saveEarlierRecord } from '../../../src/server/players/save.ts';
import { readChanges, readSnapshot } from '../../../src/server/snapshot/snapshot.ts';
import { TEST_OWNER_KEY } from '../../support/owner-api.ts';
import { ANN_WINS, seededApp, SERVICE, testApp, type TestApp } from '../../support/test-app.ts';
import { csv, result, RESULTS } from '../intake/empty-archive.ts';

const OVER_THE_FINAL = [
  `${RESULTS},summary`,
  `${result({ tournament: 'Test Open', date: '2030-05-07' })},From the file.`,
];
const SEMI = result({ round: 'Semi-Finals', date: '2024-03-08', loser: 'Eve Five' });

const load = ({ store }: TestApp, ...lines: string[]) =>
  importFile(store, csv(...lines), { name: 'results.csv' }).import_id!;
const undo = ({ store }: TestApp, id: number) => undoImport(store, id).undo!;

/** A version only ever rises, so that an editor left open cannot save over an undo. */
function recordsOf({ store }: TestApp) {
  const { site, players, tournaments, matches } = readSnapshot(store);
  return { site, players, tournaments, matches: matches.map(({ version, ...match }) => match) };
}

test('undoing removes what was added, and the change log says so', async () => {
  const api = testApp();
  const before = recordsOf(api);
  const { body } = await api.owner.post('/api/import?name=quay.csv', csv(RESULTS, result(), SEMI));
  const { revision } = await api.visitor.read('/api/snapshot');

  const undone = await api.owner.post(`/api/imports/${body.import_id}/undo`);
  expect(undone.body).toMatchObject({
    name: 'quay.csv',
    added: 2,
    undo: { removed: { matches: 2, tournaments: 1, players: 3 }, kept: [] },
  });
  expect(recordsOf(api)).toEqual(before);
  expect((await api.visitor.read(`/api/snapshot?since=${revision}`)).removed).toEqual({
    matches: [1, 2],
    tournaments: [1],
    players: ['ann-one', 'bea-two', 'eve-five'],
  });
  expect(await api.owner.read('/api/imports')).toEqual([undone.body]);
  expect((await api.owner.post(`/api/imports/${body.import_id}/undo`)).status).toBe(409);
  expect((await api.owner.post('/api/imports/99/undo')).status).toBe(404);
});

test('undoing restores a result, a write-up and the pick’s log, and loses neither text', async () => {
  const api = await seededApp();
  const { id } = await api.addMatch({ summary: 'My words.', predictionString: '3-1 One' });
  const before = recordsOf(api);
  const importId = load(api, ...OVER_THE_FINAL);
  const revision = api.store.revision();

  expect(undo(api, importId)).toMatchObject({ restored: { matches: 1 }, kept: [] });
  expect(recordsOf(api)).toEqual(before);
  expect(readChanges(api.store, revision).matches).toMatchObject([{ id, result: null }]);
  expect(api.store.earlierWriteUps.newestFirst(id)[0]?.summary).toBe('From the file.');
});

test('an edit made since stays, while the other fields go back', async () => {
  const api = await seededApp();
  const { id } = await api.addMatch({ result: ANN_WINS });
  const importId = load(api, ...OVER_THE_FINAL);
  await api.owner.saveMatch({ id, summary: 'Written since.' });

  expect(undo(api, importId).kept).toMatchObject([{ kind: 'match', id }]);
  expect(api.store.matches.get(id)).toMatchObject({ summary: 'Written since.', result: ANN_WINS });
});

test('a result is not restored to a match that now has another player', async () => {
  const api = await seededApp();
  const { id } = await api.addMatch({ result: ANN_WINS });
  const importId = load(api, ...OVER_THE_FINAL);
  await api.owner.saveMatch({ id, id_name_one: 'cat-three' });

  expect(undo(api, importId).kept).toMatchObject([{ id, reason: 'It has been edited since.' }]);
  expect(api.store.matches.get(id)?.result?.winner).toBe('bea-two');
});

test.each<[string, (api: TestApp, id: number, own: number) => Promise<unknown>]>([
  ['edited', ({ owner }, id) => owner.saveMatch({ id, summary: 'Mine.' })],
  ['has statements', ({ owner }, id) => owner.saveStatements(id, [{ text: 'Mine.' }])],
  ['cites', ({ owner }, id, own) => owner.saveStatements(own, [{ text: 'See.', evidence: [id] }])],
  [
    'correction',
    async ({ store }, match_id) =>
      store.corrections.add({ match_id, statement_id: null, text: 'No.', created_at: store.now() }),
  ],
])('an added match is kept with its tournament and player: %s', async (reason, act) => {
  const api = await seededApp();
  const own = await api.addMatch();
  const importId = load(api, RESULTS, SEMI, result());
  await act(api, own.id + 1, own.id);

  expect(undo(api, importId)).toMatchObject({
    removed: { matches: 1, tournaments: 0, players: 0 },
    kept: [
      {
        title: 'Bea Two v Eve Five, Semi Final, Quay Open 2024',
        reason: expect.stringContaining(reason),
      },
      { kind: 'tournament' },
      { id: 'eve-five' },
    ],
  });
});

test('statements and earlier records from an export go with it, unless edited since', async () => {
  const source = await seededApp();
  const cited = await source.addMatch({ rndName: 'Semi-Finals', result: ANN_WINS });
  const { id } = await source.addMatch();
  await source.owner.saveStatements(id, [{ text: 'She won.', evidence: [cited.id] }]);
  const record = { id_name_one: 'ann-one', id_name_two: 'bea-two', wins_one: 2, wins_two: 1 };
  source.store.transaction(() => saveEarlierRecord(source.store, record));
  const headers = { authorization: `Bearer ${TEST_OWNER_KEY}` };
  const file = await (await source.app.request('/api/export/matches.csv', { headers })).text();

  const api = testApp();
  expect(undo(api, load(api, file))).toMatchObject({ removed: { matches: 2 }, kept: [] });

  const importId = load(api, file);
  const written = readSnapshot(api.store).matches.find(({ statements }) => statements.length > 0)!;
  await api.owner.saveStatements(written.id, [{ id: written.statements[0]!.id, text: 'Mine.' }]);
  expect(undo(api, importId).removed.matches).toBe(0);
  expect(api.store.statements.ofMatch(written.id)).toMatchObject([{ text: 'Mine.' }]);
});

test('an added match that was only deleted since leaves the trash too', async () => {
  const api = testApp();
  const importId = load(api, RESULTS, result());
  await api.owner.get(`${SERVICE}/deleteMatch/1/`);
  expect(undo(api, importId).removed).toEqual({ matches: 1, tournaments: 1, players: 2 });
});

test('a pinned tournament stays, and so does a player in a group', async () => {
  const api = await seededApp();
  const importId = load(api, RESULTS, SEMI);
  const groups = [{ name: 'A', players: ['eve-five'] }];
  await api.owner.saveTournament({ tourn_id: 1, tFormat: '508', draws: { women: { groups } } });
  await api.owner.post('/api/site', { pinned_tourn_id: 2 });
  expect(undo(api, importId).kept.map(({ id }) => id)).toEqual([2, 'eve-five']);
});

test.each(['012', '021', '102', '120', '201', '210'])(
  'imports that build on each other, undone in the order %s, leave nothing',
  (order) => {
    const api = testApp();
    const before = recordsOf(api);
    const ids = [
      load(api, RESULTS, result()),
      load(api, RESULTS, SEMI, result({ score: '11-1, 11-1, 11-1' })),
      load(
        api,
        RESULTS,
        result({ tournament: 'Pier Open 2024', date: '2024-04-09', loser: 'Eve Five' }),
      ),
    ];
    for (const index of order) undo(api, ids[Number(index)]!);
    expect(recordsOf(api)).toEqual(before);
  },
);

test('only imports that changed something are remembered, and only the last 20', () => {
  const api = testApp();
  load(api, RESULTS, result());
  expect(load(api, RESULTS, result())).toBeUndefined();
  importFile(api.store, csv(RESULTS, SEMI), { dry_run: true, name: 'trial.csv' });
  expect(api.store.history.newestFirst()).toHaveLength(1);

  for (let n = 0; n < 20; n++)
    load(api, RESULTS, result({ tournament: `Open ${n}`, date: `2024-04-${n + 10}` }));
  expect(api.store.history.newestFirst()).toHaveLength(20);
  expect(() => undo(api, 1)).toThrow('Only the last 20 can be undone.');
});
