import { expect, test } from 'vitest';
import { publishDueDrafts } from '../../../src/server/clock-work.ts';
import { saveMatch } from '../../../src/server/matches/save.ts';
import { saveRanking } from '../../../src/server/rankings/save.ts';
import { saveTournament } from '../../../src/server/tournaments/save.ts';
import { pickDeadline } from '../../../src/squash/picks/deadline.ts';
import { TEST_OWNER_KEY } from '../../support/owner-api.ts';
import { ANN_V_BEA, SERVICE, seededApp, testApp } from '../../support/test-app.ts';

const MATCH = `${SERVICE}/matches/add`;
const entries = [{ id_name: 'ann-one', rank: 1 }];
const WON = '11-1, 11-2, 11-3';

const writesOn = (day: string): [string, unknown][] => [
  [MATCH, { ...ANN_V_BEA, publish_at: `${day}T23:59:00-05:00` }],
  [MATCH, { ...ANN_V_BEA, date_time: `${day} 19:00` }],
  ['/api/matches', { matches: [{ ...ANN_V_BEA, date_time: day }] }],
  ['/api/articles', { title: 'Soon', body: 'Words', publish_at: `${day}T23:59:00-05:00` }],
  ['/api/tournaments', { name: 'Far Open', end_date: day }],
  ['/api/tournaments', { tourn_id: 1, start_date: day }],
  ['/api/rankings', { draw: 'women', date: day, entries }],
  ['/api/paste/confirm', { text: `Final\nAnn One bt Bea Two ${WON}`, date: day }],
  ['/api/paste/review', { text: `${day}\nFinal\nAnn One bt Bea Two ${WON}` }],
  [
    '/api/import',
    `tournament,date,draw,round,winner,loser\nFar,${day},women,Final,Ann One,Bea Two`,
  ],
  ['/api/import?as=ranking', `rank,player,date,draw\n1,Ann One,${day},women`],
];

test.each(['9999-12-31', '2200-01-01', '1849-12-31'])('no write takes %s', async (day) => {
  const { owner, store } = await seededApp();
  const revision = store.revision();
  for (const [path, sent] of writesOn(day)) {
    const { status, body } = await owner.post(path, sent);
    expect([sent, status, body.error?.message]).toEqual([
      sent,
      400,
      expect.stringContaining('Give a year from 1850 to 2199.'),
    ]);
  }
  expect(store.revision()).toBe(revision);
});

test('the last moment of the range is taken, and waits', async () => {
  const { addMatch, store } = await seededApp();
  const { id } = await addMatch({ publish_at: '2199-12-31T23:59:00-12:00' });
  await publishDueDrafts(store);
  expect(store.matches.get(id)?.draft).toBe(true);
});

test('dates that an earlier version stored can be saved again, exported and imported', async () => {
  const { app, owner, store } = await seededApp();
  const far = { date_time: '9999-12-31 19:00:00', publish_at: '9999-12-31T23:59:00.000Z' };
  await store.write(() => {
    saveTournament(store, { tourn_id: 1, end_date: '9999-12-31' }, { isExported: true });
    saveMatch(store, { ...ANN_V_BEA, ...far }, { isAnyYear: true });
    saveRanking(store, { draw: 'women', date: '1066-10-14', entries }, { isExported: true });
  });
  expect((await owner.saveMatch({ id: 1, ...far, court: 'Glass' })).status).toBe(200);
  expect((await owner.saveTournament({ tourn_id: 1, city: 'Quay' })).status).toBe(200);
  const pastMidnight = await owner.saveMatch({ id: 1, publish_at: '9999-12-31T23:59:00-05:00' });
  expect(pastMidnight.body).toMatchObject({ draft: true, publish_at: '9999-12-31T23:59:59.999Z' });

  const headers = { authorization: `Bearer ${TEST_OWNER_KEY}` };
  const csv = await (await app.request('/api/export/matches.csv', { headers })).text();
  const copy = testApp();
  expect((await copy.owner.post('/api/import', csv)).body.error).toBeUndefined();
  await publishDueDrafts(copy.store);
  expect(copy.store.matches.get(1)).toMatchObject({ draft: true, date_time: far.date_time });
  expect(copy.store.tournaments.get(1)?.end_date).toBe('9999-12-31');
  expect(copy.store.rankings.addresses()).toEqual([{ draw: 'women', date: '1066-10-14' }]);
});

test('picks on the last day of 9999 close no earlier than the result', () => {
  const resultAt = '2030-05-01T09:00:00.000Z';
  const match = {
    when: { known: 'day', day: '9999-12-31' },
    schedule: 'scheduled',
    outcome: { status: 'played' },
    pickLog: { resultAt },
  } as any;
  expect(pickDeadline(match, { timeZone: 'UTC-12' })).toBe(resultAt);
});
