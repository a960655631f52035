import { expect, test } from 'vitest';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { wholeRecords } from '../../../src/server/db/migrations/030-whole-records.ts';
import { runSql } from '../../support/backups.ts';
import { TEST_OWNER_KEY } from '../../support/owner-api.ts';
import { ANN_WINS, SERVICE, seededApp, testApp, type TestApp } from '../../support/test-app.ts';

const BEA_WINS = { ...ANN_WINS, winner: 'bea-two' };

const typeRecord = ({ owner }: TestApp, wins_one: number, wins_two: number, two = 'bea-two') =>
  owner.post('/api/players/earlier-record', {
    ...{ id_name_one: 'ann-one', id_name_two: two, wins_one, wins_two },
    includes_archive: true,
  });

/** Ann's wins first, however Bea's side is asked. */
async function totalOf({ owner }: TestApp) {
  const { headToHead } = await owner.read(`${SERVICE}/matches/checkPlayers/bea-two/ann-one`);
  const { wins_one, wins_two, earlier } = headToHead;
  return `${wins_two + earlier.wins_two}-${wins_one + earlier.wins_one}`;
}

function importOlder({ store }: TestApp) {
  const lines = [
    'tournament,date,draw,round,winner,loser,score',
    `Old Open 2017,2017-03-05,women,Final,Ann One,Bea Two,"11-1, 11-2, 11-3"`,
    `Old Open 2018,2018-03-05,women,Final,Bea Two,Ann One,"11-1, 11-2, 11-3"`,
  ];
  importFile(store, Buffer.from(lines.join('\n')), { name: 'older.csv' });
}

test('older matches that are imported, deleted or undone leave a true head-to-head as typed', async () => {
  const api = await seededApp();
  await typeRecord(api, 3, 1);
  importOlder(api);
  expect(await totalOf(api)).toBe('3-1');
  const [ann] = await api.owner.read(`${SERVICE}/getPlayers`);
  expect(ann.earlier_records).toEqual([
    {
      opponent: 'bea-two',
      wins: 2,
      losses: 0,
      whole: { wins: 3, losses: 1, before: '2030-05-01' },
    },
  ]);

  expect((await api.owner.post('/api/imports/1/undo')).status).toBe(200);
  expect(await totalOf(api)).toBe('3-1');
  importOlder(api);
  const { id } = api.store.matches.ofPlayer('ann-one')[0]!;
  expect((await api.owner.get(`${SERVICE}/deleteMatch/${id}`)).status).toBe(200);
  expect(await totalOf(api)).toBe('3-1');
});

test('a meeting counts once, whether its result is entered before the record or after', async () => {
  const api = await seededApp();
  api.setClock('2030-05-04T09:00:00Z');
  await api.addMatch({ rndName: 'Qualifying Final', result: ANN_WINS });
  const { id } = await api.addMatch({ date_time: '2030-05-03 18:00:00' });
  await typeRecord(api, 3, 1);
  expect(await totalOf(api)).toBe('3-1');
  await api.owner.saveMatch({ id, result: BEA_WINS });
  expect(await totalOf(api)).toBe('3-2');
});

test('a merge and a split count no meeting twice', async () => {
  const api = await seededApp();
  importOlder(api);
  await typeRecord(api, 3, 1, 'cat-three');
  await api.owner.post('/api/players/merge', { keep: 'bea-two', remove: 'cat-three' });
  expect(await totalOf(api)).toBe('3-1');
  const split = await api.owner.post('/api/players/bea-two/split', { tournaments: [2] });
  expect([split.status < 300, await totalOf(api)]).toEqual([true, '3-1']);
});

test.each(['matches.csv', 'archive.json'])('%s carries a record’s day', async (name) => {
  const source = await seededApp();
  await source.addMatch();
  await typeRecord(source, 3, 1);
  const headers = { authorization: `Bearer ${TEST_OWNER_KEY}` };
  const file = await (await source.app.request(`/api/export/${name}`, { headers })).bytes();
  const api = testApp();
  importFile(api.store, file);
  importOlder(api);
  expect(await totalOf(api)).toBe('3-1');
});

test('a record from before format 30 keeps its total, and the history can still undo it', async () => {
  const old = await seededApp();
  await old.owner.saveTournament({ name: 'Past Open', tFormat: '16', end_date: '2020-05-07' });
  await old.addMatch({ tourn_id: 2, result: ANN_WINS });
  await old.addMatch({
    tourn_id: 2,
    rndName: 'Round 1',
    result: { winner: 'ann-one', status: 'walkover' },
  });
  const record = { id_name_one: 'ann-one', id_name_two: 'cat-three', wins_one: 2, wins_two: 1 };
  await old.owner.post('/api/players/earlier-record', record);
  await old.owner.post('/api/players/merge', { keep: 'bea-two', remove: 'cat-three' });
  expect(await totalOf(old)).toBe('3-1');

  runSql(old.dataDir, wholeRecords);
  const api = testApp({ dataDir: old.dataDir });
  expect(await totalOf(api)).toBe('3-1');
  importOlder(api);
  expect(await totalOf(api)).toBe('3-1');

  expect((await api.owner.post('/api/imports/1/undo')).body.undo.kept).toEqual([]);
  expect(api.store.players.get('bea-two')?.earlier_records).toEqual([]);
  expect(api.store.players.get('ann-one')?.earlier_records).toEqual([
    { opponent: 'cat-three', wins: 2, losses: 1 },
  ]);
});
