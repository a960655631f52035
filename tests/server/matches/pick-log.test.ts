import { expect, test } from 'vitest';
import { resultEntry } from '../../../src/server/db/migrations/026-result-entry.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { exportBytes } from '../../../src/server/intake/export/export-bytes.ts';
import { matchRow } from '../../../src/views/matches/match-row.ts';
import { pickNote } from '../../../src/views/record/pick-note.ts';
import { recordView } from '../../../src/views/record/record.ts';
import { toSite } from '../../../src/views/site.ts';
import { recordsIn, runSql } from '../../support/backups.ts';
import { ANN_WINS, seededApp, SERVICE, testApp } from '../../support/test-app.ts';

const LATE = { note: 'Made after the start, so not counted', verdict: null };
const EXACT = { note: null, verdict: 'Right, with the exact score' };
const CHANGED = {
  note: 'Changed after the start, so scored as it stood: Bea Two 3-0',
  verdict: 'The earlier pick: wrong',
};
const WITHDRAWN = { ...CHANGED, note: CHANGED.note.replace('Changed', 'Withdrawn') };
const [ann, bea] = [{ predictionString: '3-1 One' }, { predictionString: '3-0 Two' }];
const played = { result: ANN_WINS };
/** In Cairo, which is three hours ahead of UTC. */
const atSeven = { date_time: '2030-05-01 19:00' };
const yesterday = { date_time: '2030-04-30 19:00' };
const untimed = { date_time: '2030-05-01' };
const [BEFORE, AFTER] = ['2030-05-01T15:50Z', '2030-05-01T16:00Z'];

/** Each step is a moment to wait for, or a save. A second passes after each save. */
async function playOut(steps: (string | object)[], time_zone: string | null = 'Africa/Cairo') {
  const api = await seededApp();
  await api.owner.saveTournament({ tourn_id: 1, time_zone });
  const { id } = await api.addMatch({ draft: true });
  async function follow(more: typeof steps) {
    for (const step of more) {
      if (typeof step === 'string') api.setClock(step);
      else {
        expect((await api.owner.saveMatch({ id, draft: false, ...step })).status).toBe(200);
        api.wait(1);
      }
    }
  }
  await follow(steps);
  const site = async () => toSite(await api.visitor.read('/api/snapshot'));
  async function note() {
    const { archive } = await site();
    return pickNote(archive, archive.matches.get(id)!);
  }
  async function record() {
    const { picks, withdrawnCount } = recordView(await site());
    return { counted: picks?.overall[0]?.right ?? null, withdrawn: withdrawnCount };
  }
  return { ...api, id, follow, site, note, record };
}

test.each([
  ['changed before the start', [{ ...atSeven, ...bea }, BEFORE, ann, AFTER, played], EXACT],
  ['made at the start', [atSeven, AFTER, ann, played], LATE],
  ['changed after the start', [{ ...atSeven, ...bea }, AFTER, ann, played], CHANGED],
  ['cleared after the result', [bea, played, { predictionString: null }], WITHDRAWN],
  ['made before the result, with no start time', [AFTER, ann, played], EXACT],
  ['sent with the result', [{ ...ann, ...played }], LATE],
  ['made while the result was cleared', [played, { result: null }, ann, played], LATE],
  [
    'made after an early result was cleared',
    [atSeven, played, { result: null }, ann, AFTER, played],
    EXACT,
  ],
  ['changed while the result was cleared', [bea, played, { result: null }, ann, played], CHANGED],
  [
    'made once a passed start was moved',
    [atSeven, AFTER, { date_time: '2030-05-02 19:00' }, ann, played],
    EXACT,
  ],
  ['on a match mistyped as yesterday', [{ ...yesterday, ...ann }, played], LATE],
  ['once that day is corrected', [{ ...yesterday, ...ann }, atSeven, played], EXACT],
  ['once it is corrected after the result', [{ ...yesterday, ...ann }, played, atSeven], EXACT],
  ['made on the day of an untimed match', [untimed, '2030-05-01T20:59Z', ann, played], EXACT],
  ['made as that day ends', [untimed, '2030-05-01T21:00Z', ann, played], LATE],
  ['made three days after it', [untimed, '2030-05-04T12:00Z', ann, played], LATE],
  ['made after the result, whatever the start', [played, ann, atSeven], LATE],
  [
    'made once a start was moved in time',
    [atSeven, { date_time: '2030-05-02 19:00' }, AFTER, ann, played],
    EXACT,
  ],
  [
    'made during a postponement',
    [
      { ...atSeven, schedule: 'postponed' },
      AFTER,
      { ...ann, date_time: '2030-05-02 19:00' },
      played,
    ],
    EXACT,
  ],
  [
    'changed after a start that was entered later',
    [bea, AFTER, ann, { ...atSeven, ...played }],
    CHANGED,
  ],
  [
    'kept as a draft until the start',
    [{ ...atSeven, ...ann, draft: true }, AFTER, {}, played],
    LATE,
  ],
  [
    'hidden by changing a player and back',
    [bea, played, { id_name_two: 'cat-three' }, { id_name_two: 'bea-two' }],
    WITHDRAWN,
  ],
  [
    'on a player replaced before the start',
    [bea, { id_name_two: 'cat-three' }, played],
    { note: null, verdict: null },
  ],
  [
    'on a retirement',
    [ann, { result: { winner: 'ann-one', status: 'retired' } }],
    { note: null, verdict: 'Void: a retirement' },
  ],
  [
    'on a walkover',
    [ann, { result: { winner: 'ann-one', status: 'walkover' } }],
    { note: null, verdict: 'Void: a walkover' },
  ],
  [
    'on a cancelled match',
    [ann, { schedule: 'cancelled' }],
    { note: 'Void: the match was cancelled', verdict: null },
  ],
])('a pick %s', async (_, steps, expected) => {
  expect(await (await playOut(steps)).note()).toEqual(expected);
});

test.each([
  [{}, '2030-05-01T05:00Z'],
  [{ country: 'USA', city: 'Nowhere' }, '2030-05-01T23:00Z'],
  [{ country: 'USA', city: 'Chicago' }, '2030-05-02T00:00Z'],
  [{ country: 'EGY' }, AFTER],
  [{ country: 'EGY', time_zone: 'Europe/London' }, '2030-05-01T18:00Z'],
])('at %o, a pick for 19:00 is late from %s', async (place, start) => {
  const justBefore = new Date(Date.parse(start) - 1000).toISOString();
  for (const [moment, expected] of [
    [justBefore, EXACT],
    [start, LATE],
  ] as const) {
    const { owner, follow, note } = await playOut([atSeven], null);
    await owner.saveTournament({ tourn_id: 1, ...place });
    await follow([moment, ann, played]);
    expect(await note()).toEqual(expected);
  }
});

test('a corrected time zone mends the verdict', async () => {
  const { owner, note } = await playOut([atSeven, AFTER, ann, played]);
  expect(await note()).toEqual(LATE);
  await owner.saveTournament({ tourn_id: 1, time_zone: 'America/Chicago' });
  expect(await note()).toEqual(EXACT);
});

const COUNTED = { counted: '0 of 1', withdrawn: 0 };
const GONE = { counted: null, withdrawn: 1 };
const wrongPick = [{ ...atSeven, ...bea }, AFTER, played];

test.each([
  ['a draft', { draft: true }, { draft: false }],
  ['clearing the result', { result: null }, played],
  [
    'a retirement',
    { result: { winner: 'ann-one', status: 'retired' } },
    { result: { ...ANN_WINS, status: 'played' } },
  ],
  ['another player', { id_name_two: 'cat-three' }, { id_name_two: 'bea-two', ...played }],
])(
  'a counted pick that %s takes off the record is withdrawn, until that is undone',
  async (_, slip, mend) => {
    const { follow, record } = await playOut([...wrongPick, slip]);
    expect(await record()).toEqual(GONE);
    await follow([mend]);
    expect(await record()).toEqual(COUNTED);
  },
);

test('clearing a counted pick leaves it on the record', async () => {
  const { record } = await playOut([...wrongPick, { predictionString: null }]);
  expect(await record()).toEqual(COUNTED);
});

test('a later start that swaps in a better pick withdraws the first', async () => {
  const steps = [{ ...atSeven, ...bea }, AFTER, ann, played, { date_time: '2030-05-01 22:00' }];
  expect(await (await playOut(steps)).record()).toEqual({ counted: '1 of 1', withdrawn: 1 });
});

test('a pick that a corrected day makes late is shown as late, and not as withdrawn', async () => {
  const { site } = await playOut([...wrongPick, yesterday]);
  expect(recordView(await site())).toMatchObject({ lateCount: 1, withdrawnCount: 0 });
});

test('an earlier day that would hide a counted pick altogether withdraws it', async () => {
  const { record } = await playOut([...wrongPick, { predictionString: null }, yesterday]);
  expect(await record()).toEqual(GONE);
});

test('a counted pick swapped while its undated result was cleared is withdrawn', async () => {
  const { record } = await playOut([
    bea,
    played,
    { result: null },
    ann,
    { result: { winner: 'ann-one' } },
  ]);
  expect(await record()).toEqual({ counted: '1 of 1', withdrawn: 1 });
});

test('a pick that an older release closed with a cleared result is open again', async () => {
  const { store, id, follow, note } = await playOut([{ ...atSeven, ...bea }]);
  const log = { ...store.matches.get(id)!.pick_log!, result_at: store.now(), counted: 0 };
  store.transaction(() => store.recordState.putLog(id, log));
  await follow([BEFORE, ann, AFTER, played]);
  expect(await note()).toEqual(EXACT);
});

test('a time zone that makes a counted pick late shows it as late', async () => {
  const { owner, site } = await playOut([atSeven, BEFORE, bea, played]);
  await owner.saveTournament({ tourn_id: 1, time_zone: 'Asia/Tokyo' });
  expect(recordView(await site())).toMatchObject({ lateCount: 1, withdrawnCount: 0 });
});

test.each([
  ['a counted pick is withdrawn', wrongPick, 1],
  ['a pick with no result is not', [bea], 0],
  ['a late pick is not', [played, bea], 0],
])('when its match is deleted, %s', async (_, steps, withdrawn) => {
  const { owner, id, record } = await playOut(steps);
  expect((await owner.get(`${SERVICE}/deleteMatch/${id}`)).status).toBe(200);
  expect(await record()).toEqual({ counted: null, withdrawn });
  expect((await owner.send('DELETE', '/api/trash')).body.ids).toEqual([id]);
  expect(await record()).toEqual({ counted: null, withdrawn });
});

test.each([
  ['after the start is late', AFTER, LATE],
  ['before the start counts', BEFORE, EXACT],
])('a pick made during a hold that ends %s', async (_, end, expected) => {
  const { owner, follow, note, record } = await playOut([atSeven]);
  await owner.post('/api/publish/rollback', {});
  await follow([ann, end]);
  expect((await owner.post('/api/publish/resume')).status).toBe(200);
  await follow(['2030-05-01T18:00Z', played]);
  expect([await note(), (await record()).withdrawn]).toEqual([expected, 0]);
});

test('a pick changed during a hold is scored as visitors saw it', async () => {
  const { owner, follow, note } = await playOut([bea]);
  await owner.post('/api/publish/rollback', {});
  await follow([ann, played]);
  await owner.post('/api/publish/resume');
  expect(await note()).toEqual(CHANGED);
});

test.each([
  ['a mistyped start is mended', '2030-04-30T16:00:00.000Z', EXACT],
  ['a result entered before the pick still makes it late', '2030-05-01T08:00:00.123Z', LATE],
])(
  'in a log of the first release, %s, in its folder and from its export',
  async (_, frozen_at, expected) => {
    const { store, id, follow, note } = await playOut([{ ...atSeven, ...ann }, AFTER, played]);
    const { changes } = store.matches.get(id)!.pick_log!;
    const old = JSON.stringify({ changes, frozen_at, imported: false });
    const csv = Buffer.from(exportBytes(store, 'csv')).toString();
    const inCell = (json: string) => json.replaceAll('"', '""');
    const oldCsv = csv.replace(
      inCell(JSON.stringify(store.matches.get(id)!.pick_log)),
      inCell(old),
    );
    expect(oldCsv).not.toContain('result_at');

    runSql(
      store.dataDir,
      `UPDATE matches SET pick_log = '${old}' WHERE id = ${id};
      INSERT INTO imports (id, imported_at, last_match_id) VALUES (99, '', 0);
      INSERT INTO import_changes SELECT 99, 'match', id, image, image
        FROM (SELECT id, json_object('pick_log', pick_log) AS image FROM matches WHERE id = ${id});
      ${resultEntry}`,
    );
    const { matches, import_changes } = recordsIn(store.dataDir);
    const { pick_log } = matches!.find((row) => row.id === id)!;
    const image = JSON.stringify({ pick_log });
    expect(pick_log).not.toContain('frozen_at');
    expect(import_changes!.at(-1)).toMatchObject({ earlier: image, later: image });
    const result_at = expected === LATE ? frozen_at : null;
    expect(store.matches.get(id)!.pick_log).toMatchObject({ frozen_at: result_at, result_at });
    expect(await note()).toEqual(expected);

    const fresh = testApp();
    importFile(fresh.store, Buffer.from(oldCsv), {});
    const { archive } = toSite(await fresh.visitor.read('/api/snapshot'));
    expect(pickNote(archive, archive.matches.get(id)!)).toEqual(expected);

    await follow([{ court: '2' }]);
    expect(await note()).toEqual(expected);
  },
);

test.each([
  [[ann, played], null],
  [[played, ann], 'late, not counted'],
  [[{ ...atSeven, ...bea }, AFTER, ann], 'changed after the start'],
])('lists label a pick that is not scored as shown: %#', async (steps, label) => {
  const { site, id } = await playOut(steps);
  const { archive } = await site();
  expect(matchRow(archive, archive.matches.get(id)!).pickLabel).toBe(label);
});

test.each([
  ['is scored apart', [{}], undefined, '1 of 1'],
  ['does not replace one that stood', [bea], '0 of 1', undefined],
])('a pick imported with its result %s', async (_, steps, counted, apart) => {
  const { store, site } = await playOut(steps);
  const csv = 'winner,loser,pick\nAnn One,Bea Two,3-1 One';
  importFile(store, Buffer.from(csv), { tourn_id: 1, round: 'Final' });
  const { picks, imported } = recordView(await site());
  expect([picks?.overall[0]?.right, imported?.overall[0]?.right]).toEqual([counted, apart]);
});

test('"in three" is 2-1 in a best of three', async () => {
  const { owner, addMatch } = await seededApp();
  await owner.saveTournament({ tourn_id: 1, draws: { women: { best_of: { Final: 3 } } } });
  expect((await addMatch({ predictionString: 'One in three' })).pick.games).toBe('2-1');
});
