import { expect, test } from 'vitest';
import { blankNote } from '../../../src/api/rules/note-rules.ts';
import { entriesOf } from '../../../src/islands/admin/desk/day.ts';
import { modelsTaps } from '../../../src/islands/admin/desk/models-picks.ts';
import { dayView } from '../../../src/views/day/day.ts';
import { scoredPicks } from '../../../src/views/home/scored-picks.ts';
import { outcomesView } from '../../../src/views/reader/outcomes.ts';
import { recordView } from '../../../src/views/record/record.ts';
import { toSite } from '../../../src/views/site.ts';
import { TEST_OWNER_KEY } from '../../support/owner-api.ts';
import { ANN_WINS, SERVICE, seededApp, START, testApp } from '../../support/test-app.ts';

const OWN = { winner: 'ann-one', games: null };
const TAKEN = { ...OWN, from_model: true };

async function bench(fields: object = {}) {
  const api = await seededApp();
  const { id } = await api.addMatch({ date_time: '2030-05-03 18:00', ...fields });
  const tap = (pick: object | null) =>
    api.owner.post('/api/notes', {
      notes: [{ match_id: id, tap: { pick, pair: 'ann-one bea-two', over: '' } }],
    });
  const save = async (change: object) => (await api.owner.saveMatch({ id, ...change })).body;
  const site = async () => toSite(await api.owner.read('/api/snapshot'));
  return { ...api, id, tap, save, site };
}

test('a taken pick is marked on the record, and left out of the contest with the model', async () => {
  const { id, tap, save, site, setClock } = await bench();
  await tap(TAKEN);
  const { pick, pick_log } = await save({ predictionString: 'Ann One' });
  expect([pick, pick_log.changes[0].pick]).toMatchObject([TAKEN, TAKEN]);
  setClock('2030-05-04T12:00:00Z');
  await save({ result: ANN_WINS });
  expect(recordView(await site())).toMatchObject({
    picks: null,
    takenCount: 1,
    latest: [{ note: 'Taken from the model', verdict: 'Right' }],
  });
  expect(outcomesView(await site(), 0)![id]).not.toHaveProperty('ours');

  await save({ predictionString: '3-1 Ann One' });
  expect(recordView(await site())).toMatchObject({ picks: null, takenCount: 1 });
});

test('no tally of our picks takes in the model’s', async () => {
  const { owner, addMatch, tap, save, setClock } = await bench();
  await tap(TAKEN);
  await save({ predictionString: 'Ann One' });
  await owner.savePlayer({ name: 'Dee Four', gender: 0 });
  const other = await addMatch({
    id_name_one: 'cat-three',
    id_name_two: 'dee-four',
    date_time: '2030-05-03 19:00',
    predictionString: 'Dee Four',
  });
  async function tallies() {
    const snapshot = await owner.read('/api/snapshot');
    const now = toSite({ ...snapshot, venue_days: { 1: '2030-05-04' } });
    const roundUp = await owner.post('/api/article-drafts', { kind: 'round-up', tourn_id: 1 });
    return {
      day: dayView(now, '2030-05-03')!.play.events.shown[0]!.tally?.text,
      home: scoredPicks(now, now.archive.tournaments.get(1)!)?.picks.map(({ pick }) => pick),
      roundUp: roundUp.body.body.match(/(Our one pick|We called)[^.]*/)?.[0],
    };
  }
  setClock('2030-05-04T12:00:00Z');
  await save({ result: ANN_WINS });
  expect(await tallies()).toEqual({});

  await save({ id: other.id, result: { ...ANN_WINS, winner: 'cat-three' } });
  expect(await tallies()).toEqual({
    day: 'Our picks: 0 of 1 right (not counting the model’s)',
    home: ['Dee Four'],
    roundUp: 'Our one pick was wrong',
  });
});

test('changed in time it is the owner’s own, but other edits leave it the model’s', async () => {
  const { tap, save, site, setClock } = await bench({ draft: true });
  await tap(TAKEN);
  await save({ predictionString: 'Ann One' });
  const reworded = await save({ draft: false, predictionString: 'One', summary: 'Words.' });
  expect(reworded.pick_log.changes).toMatchObject([{ pick: TAKEN }]);
  expect((await save({ predictionString: '3-1 One' })).pick).not.toHaveProperty('from_model');
  setClock('2030-05-04T12:00:00Z');
  await save({ result: ANN_WINS });
  const { picks, takenCount } = recordView(await site());
  expect([picks?.overall[0]?.right, takenCount]).toEqual(['1 of 1', 0]);
});

test('the model’s pick never displaces one that was tapped in another tab', async () => {
  const { tap, save } = await bench();
  await tap(OWN);
  await tap(TAKEN);
  expect((await save({ predictionString: 'Ann One' })).pick).not.toHaveProperty('from_model');
});

test.each(['matches.csv', 'archive.json'])('the mark travels in %s', async (file) => {
  const { app, tap, save } = await bench();
  await tap(TAKEN);
  await save({ predictionString: 'Ann One' });
  const headers = { authorization: `Bearer ${TEST_OWNER_KEY}` };
  const exported = await (await app.request(`/api/export/${file}`, { headers })).text();
  const other = testApp();
  expect((await other.owner.post('/api/import', exported)).status).toBe(200);
  expect(other.store.matches.all()).toMatchObject([
    { pick: TAKEN, pick_log: { changes: [{ pick: TAKEN }] } },
  ]);
});

const SEEDED = { seed_one: '8', seed_two: '1' };

test.each([
  [SEEDED, ['bea-two']],
  [{ ...SEEDED, date_time: null }, ['bea-two']],
  [{ seed_one: null, seed_two: null }, []],
  [{ ...SEEDED, predictionString: 'Ann One' }, []],
  [{ ...SEEDED, predictionString: 'Too close to call' }, []],
  [{ ...SEEDED, date_time: '2030-05-01 08:00' }, []],
  [{ ...SEEDED, schedule: 'postponed' }, []],
  [{ ...SEEDED, result: ANN_WINS, draft: true }, []],
])('for a match %j the desk takes %j', async (fields, winners) => {
  const { owner, store } = await bench(fields);
  const entries = entriesOf(await owner.read(`${SERVICE}/getMatches/1`), blankNote, []);
  const taps = modelsTaps(entries, store.tournaments.get(1)!, new Date(START));
  expect(taps.map(({ tap }) => tap?.pick?.winner)).toEqual(winners);
});
