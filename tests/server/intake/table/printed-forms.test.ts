import { expect, test } from 'vitest';
import type { ImportOptions } from '../../../../src/api/records/import.ts';
import { importFromRequest } from '../../../../src/server/intake/handler.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { saveTournament } from '../../../../src/server/tournaments/save.ts';
import { csv, emptyArchive } from '../empty-archive.ts';

function read(lines: string[], options: ImportOptions = {}, time_zone?: string) {
  const { store } = emptyArchive();
  store.transaction(() =>
    saveTournament(store, { tourn_id: 1, name: 'Quay Open', end_date: '2024-03-10', time_zone }),
  );
  const defaults = { tourn_id: 1, draw: 'women', round: 'Final' } as const;
  const report = importFile(store, csv(...lines), { ...defaults, ...options });
  const matches = store.matches.ofTournament(1);
  return { ...report, store, matches, match: matches[0]! };
}

test.each([
  [
    'p1,p2,p1_games,p2_games,p1_game1,p1_game2,p1_game3,p2_game1,p2_game2,p2_game3',
    'Ann One,Bea Two,0,3,2,7,9,11,11,11',
  ],
  [
    'Home,Away,Home G1,Away G1,Home G2,Away G2,Home G3,Away G3,Home G4,Away G4',
    'Ann One,Bea Two,2,11,7,11,9,11,0,0',
  ],
  ['Winner,Loser,W1,L1,W2,L2,W3,L3', 'Bea Two,Ann One,11,2,11,7,11,9'],
  ['Winner,Loser,Game 1,Game 2,Game 3,Game 4', 'Bea Two,Ann One,11-2,11-7,11-9,'],
  ['Winner,Loser,Score,Game 1,Game 2,Game 3', 'Bea Two,Ann One,3-0,11-2,11-7,11-9'],
])('a score may take a column a game: %s', (header, row) => {
  const { match, problems, unused_columns } = read([header, row]);
  expect(match.result).toMatchObject({ winner: 'bea-two', score: '11-2, 11-7, 11-9' });
  expect([problems, unused_columns]).toEqual([[], undefined]);
});

test("a game with one player's points is refused", () => {
  expect(() => read(['winner,loser,W1,L1', 'Bea Two,Ann One,11,'])).toThrow('one of W1 and L1');
});

test.each([
  ['winner,loser,score', 'Bea Two,Ann One,3/1'],
  ['p1,p2,p1 score,p2 score', 'Ann One,Bea Two,1,3'],
])('a count of games is a whole score: %s', (header, row) => {
  const { match, problems } = read([header, row]);
  expect([match.result, problems]).toMatchObject([{ winner: 'bea-two', score: '3-1' }, []]);
});

test.each([
  ['p1,p2,winner', 'Ann One,BYE,Ann One'],
  ['p1,p2', 'Qualifier 2,Ann One'],
  ['p1,p2', 'Ann One,TBC'],
  ['p1,p2', 'Ann One,Winner of QF1'],
  ['winner,loser,score', 'Ann One,,bye'],
  ['court,match', '1,Ann One v Bye'],
])('a place that no player fills is left out and reported: %s %s', (header, row) => {
  const { store, matches, problems } = read([header, row]);
  expect([matches, store.players.all()]).toEqual([[], []]);
  expect(problems).toEqual([{ line: 2, message: expect.stringContaining('left out') }]);
});

test('a name with no letter shows that the columns have slipped', () => {
  expect(() => read(['Winner,Loser', 'Ann One,1999'])).toThrow('Loser: "1999" is not a name');
});

test.each(['about 1', 'inf', '1E+00', '0'])(
  'the seed "%s" is asked about, and not stored',
  (seed) => {
    const lines = ['p1,P1 seed,p2', `Ann One,${seed},Bea Two`];
    expect(() => read(lines)).toThrow('unanswered');
    const { match, problems } = read(lines, { choices: { unread_cell: 'as_stated' } });
    expect(match.seed_one).toBeFalsy();
    expect(problems).toEqual([
      { line: 2, message: expect.stringMatching(/^P1 seed: expected a seed/) },
    ]);
  },
);

test("other programs' headers are known", () => {
  const { store } = read([
    'tourney_name,date_of_match,p1,p2',
    'Hill Cup,2024-05-09,Ann One,Bea Two',
  ]);
  expect(store.matches.get(1)).toMatchObject({
    tourn_id: 2,
    date_time: expect.stringMatching(/^2024-05-09/),
  });
});

test('a round may be given for the whole file by its number', async () => {
  const { store } = emptyArchive();
  const file = csv('tournament,draw,date,p1,p2', 'Hill Cup,women,2024-05-09,Ann One,Bea Two');
  await importFromRequest(store, file, { round: '1' });
  expect(store.matches.get(1)?.rndName).toBe('Round 1');
});

const fixtureAt = (when: string) => ['date,time,p1,p2', `${when},Ann One,Bea Two`];

test.each([
  ['07 Mar 2024 | 19:00,', '2024-03-07 19:00:00'],
  ['7 March 2024 - 19:00 local time,', '2024-03-07 19:00:00'],
  ['2024-03-07,20:00 (LOCAL TIME)', '2024-03-07 20:00:00'],
  ['2024-03-07T18:00:00Z,', '2024-03-07 20:00:00'],
  ['2024-03-07T23:30:00.000Z,', '2024-03-08 01:30:00'],
  ['2024-03-07 18:00-05:00,', '2024-03-08 01:00:00'],
])("%s is put on the venue's clock", (when, expected) => {
  expect(read(fixtureAt(when), {}, 'Africa/Cairo').match.date_time).toBe(expected);
});

test('a time in UTC asks for the zone of a tournament that has none', () => {
  expect(() => read(fixtureAt('2024-03-07T18:00:00Z,'))).toThrow(
    "Choose the tournament's time zone",
  );
});

const onDays = (...days: string[]) => [
  'round,date,p1,p2',
  ...days.map(
    (day, at) =>
      `${['QF', 'SF', 'F'][at]},${day},Ann One,${['Bea Two', 'Cat Three', 'Dee Four'][at]}`,
  ),
];
const THREE_DAYS = onDays('3/7/2024', '3/8/2024', '3/9/2024');

test.each([[['3/7/2024', '3/8/2024']], [['7/3/2024', '8/3/2024']]])(
  "the stored tournament's dates prove the order of %s",
  (days) => {
    expect(read(onDays(...days)).store.matches.get(1)?.date_time).toContain('2024-03-07');
  },
);

test.each([
  ['mdy', '2024-03-07'],
  ['dmy', '2024-07-03'],
] as const)('the order %s settles the dates', (date_order, day) => {
  const { store } = read(THREE_DAYS, { date_order });
  expect(store.matches.get(1)?.date_time).toContain(day);
});

test('a date against the chosen order is refused', () => {
  expect(() => read(onDays('13/3/2024'), { date_order: 'mdy' })).toThrow(
    'you chose the month first',
  );
});

test("a link's label after the names is passed over", () => {
  const { match, problems } = read([
    'players,score',
    '[1] Ann One (SCO) bt [3] Bea Two (USA) [h2h],"11-4, 11-5, 11-6"',
  ]);
  expect([match, problems]).toMatchObject([
    { name_two: 'Bea Two', result: { winner: 'ann-one', score: '11-4, 11-5, 11-6' } },
    [],
  ]);
});
