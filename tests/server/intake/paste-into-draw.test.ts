import { expect, test } from 'vitest';
import { CALLS } from '../../../src/api/calls.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { EIGHT_WOMEN } from '../../support/placeholder-names.ts';
import { testApp } from '../../support/test-app.ts';

const idOf = (name: string): string => name.toLowerCase().replace(' ', '-');
const SCORE = '11-8, 11-4, 11-6';
const QUARTERS = [0, 2, 4, 6].map(
  (place) => `${EIGHT_WOMEN[place]} bt ${EIGHT_WOMEN[place + 1]} ${SCORE}`,
);
const SEMIS = [`Cat Three bt Ann One ${SCORE}`, `Eve Five bt Gia Seven ${SCORE}`];

async function appWithDraw() {
  const { owner, store } = testApp();
  await owner.saveTournament({
    name: 'Test Open',
    tFormat: '8',
    start_date: '2030-05-01',
    end_date: '2030-05-07',
  });
  for (const name of EIGHT_WOMEN) await owner.savePlayer({ name, gender: 0 });
  const places = EIGHT_WOMEN.map((name, place) => ({
    id_name: idOf(name),
    seed: { 0: '1', 4: '2' }[place],
  }));
  expect(
    (await owner.post(CALLS.saveDraw.path, { tourn_id: 1, draw: 'women', places })).status,
  ).toBe(201);
  const send = async (call: 'reviewPaste' | 'confirmPaste', lines: string[]) =>
    (await owner.post(CALLS[call].path, { tourn_id: 1, text: lines.join('\n') })).body;
  const inRound = (round: string) => store.matches.all().filter(({ rndName }) => rndName === round);
  return { store, send, inRound };
}

test('an order of play adds only the day, time and court', async () => {
  const { send, inRound } = await appWithDraw();
  const [before] = inRound('Quarter Final');
  await send('confirmPaste', ['2 May', 'Court 2', '18:00 [7] Bea Two v [3] Ann One']);
  expect(inRound('Quarter Final')[0]).toEqual({
    ...before,
    ...{ date_time: '2030-05-02 18:00:00', date_known: 'time', court: 'Court 2' },
    ...{ version: before!.version + 1, url: expect.any(String) },
  });
});

test.each([
  ['in order', (lines: string[]) => lines],
  ['newest first', (lines: string[]) => lines.toReversed()],
])('several rounds with no heading find their fixtures, %s', async (_, ordered) => {
  const { store, send, inRound } = await appWithDraw();
  const lines = ordered([...QUARTERS, ...SEMIS, '7 May 19:00 Eve Five v Cat Three']);
  expect(await send('reviewPaste', lines)).toMatchObject({ doubts: [], problems: [] });
  expect(await send('confirmPaste', lines)).toMatchObject({
    results: 6,
    fixtures: 1,
    draft_ids: [],
  });
  expect(inRound('Final')).toMatchObject([
    {
      id_name_one: 'cat-three',
      id_name_two: 'eve-five',
      seed_two: '2',
      date_time: '2030-05-07 19:00:00',
      draft: false,
    },
  ]);
  expect(store.matches.all().map(({ from_draw }) => from_draw)).toEqual(Array(7).fill(true));
  expect(await send('confirmPaste', lines)).toMatchObject({ unchanged: 7 });
});

test('a corrected winner and her next time can come in one paste', async () => {
  const { send, inRound } = await appWithDraw();
  await send('confirmPaste', QUARTERS);
  const lines = [`Bea Two bt Ann One ${SCORE}`, '6 May 19:00 Bea Two v Cat Three'];
  expect((await send('reviewPaste', lines)).problems).toEqual([
    { line: 1, message: 'This changes the winner that was recorded.' },
  ]);
  await send('confirmPaste', lines);
  expect(
    inRound('Semi Final')
      .map(({ id_name_one }) => id_name_one)
      .sort(),
  ).toEqual(['bea-two', 'eve-five']);
});

test('a pair whom the results do not bring together is asked about', async () => {
  const { send } = await appWithDraw();
  const { doubts } = await send('reviewPaste', [...QUARTERS, `Bea Two bt Dee Four ${SCORE}`]);
  expect(doubts).toMatchObject([{ line: 5, question: 'Which round is this match in?' }]);
});

test('a file may hold several rounds, the latest first', async () => {
  const { store, inRound } = await appWithDraw();
  const row = (round: string) => (line: string) =>
    `Test Open,2030-05-03,${round},${line.replace(` ${SCORE}`, '').replace(/(.+) bt (.+)/, '$1,$2,$1')}`;
  const csv = [
    'tournament,date,round,player_one,player_two,winner',
    ...SEMIS.map(row('Semi Final')),
    ...QUARTERS.map(row('Quarter Final')),
  ];
  importFile(store, new TextEncoder().encode(csv.join('\n')), {});
  expect(inRound('Final')).toMatchObject([{ id_name_one: 'cat-three', id_name_two: 'eve-five' }]);
  expect(store.matches.all().map(({ from_draw }) => from_draw)).toEqual(Array(7).fill(true));
});
