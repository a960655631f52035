import { expect, test } from 'vitest';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { saveTournament } from '../../../../src/server/tournaments/save.ts';
import { csv, emptyArchive } from '../empty-archive.ts';

function read(...lines: string[]) {
  const { store } = emptyArchive();
  store.transaction(() =>
    saveTournament(store, { tourn_id: 1, name: 'Quay Open', end_date: '2024-03-10' }),
  );
  const report = importFile(store, csv(...lines), {
    tourn_id: 1,
    draw: 'women',
    round: 'Semi Final',
  });
  return { ...report, match: store.matches.get(1)! };
}

const BY_GAMES = 'p1,p2,p1 games,p2 games,p1 g1,p2 g1,p1 g2,p2 g2,p1 g3,p2 g3';

test.each([
  ['winner,loser,score', 'Bea Two,Ann One,DEF', { status: 'disqualified' }],
  [
    'winner,loser,score',
    'Bea Two,Ann One,11-4 5-3 def.',
    { status: 'disqualified', score: '11-4, 5-3' },
  ],
  ['winner,loser,status', 'Bea Two,Ann One,Def', { status: 'disqualified' }],
  ['winner,result,loser,score', 'Bea Two,def.,Ann One,11-4 11-5 11-6', { status: 'played' }],
  ['p1,result,p2,score', 'Ann One,lost to,Bea Two,3-0', { score: '3-0' }],
  [
    'p1,p2,winner,score',
    'Ann One,Bea Two,Bea Two,13-15 15-9 15-10 15-7',
    { score: '13-15, 15-9, 15-10, 15-7' },
  ],
  [
    'p1,p2,winner,score',
    'Ann One,Bea Two,Bea Two,4-9 9-7 2-9 0-9',
    { score: '9-4, 7-9, 9-2, 9-0' },
  ],
  ['p1,p2,score', 'Ann One,Bea Two,0-3: 4-15 5-15 6-15', { score: '15-4, 15-5, 15-6' }],
  [
    BY_GAMES,
    'Ann One,Bea Two,2,3,11,9,13,11,8,9',
    { status: 'retired', score: '9-11, 11-13, 9-8' },
  ],
  [BY_GAMES, 'Ann One,Bea Two,0,3,6,11,5,11,0,0', { status: 'retired', score: '11-6, 11-5' }],
  [
    'p1,p2,score',
    'Bea Two,Ann One,3-1: 7-11 11-5 11-6 5-3',
    { status: 'retired', score: '7-11, 11-5, 11-6, 5-3' },
  ],
  ['winner,loser,time', 'Bea Two,Ann One,42m', { minutes: 42 }],
  ['winner,loser,Time', 'Bea Two,Ann One,0:42', { minutes: 42 }],
  ['winner,loser,Match time', 'Bea Two,Ann One,42:10', { minutes: 42 }],
])('%s: %s', (header, row, result) => {
  expect(read(header, row).match.result).toMatchObject({ winner: 'bea-two', ...result });
});

test('a fixture’s score cell may say that it is postponed', () => {
  expect(read('p1,p2,score', 'Ann One,Bea Two,Postponed').match.schedule).toBe('postponed');
});

test('a source that is no address is an unused column', () => {
  expect(read('winner,loser,Source', 'Bea Two,Ann One,radio').unused_columns).toEqual(['Source']);
});

test.each(['Gold Medal Match', 'Gold medal', 'Championship match', '1st place play-off'])(
  '%s is the final',
  (round) => {
    expect(read('round,winner,loser', `${round},Bea Two,Ann One`).match.rndName).toBe('Final');
  },
);

test.each([
  ['winner,loser,score', 'Bea Two,Ann One,abandoned', 'is not a score'],
  ['winner,loser,minutes', 'Bea Two,Ann One,an hour', 'found "an hour"'],
  ['winner,loser,result', 'Bea Two,Ann One,def', 'defeated or a default'],
  ['p1,p2,winner,p1 games,p2 games', 'Ann One,Bea Two,Bea Two,3,0', 'games won say otherwise'],
])('%s: %s is a question', (header, row, words) => {
  expect(() => read(header, row)).toThrow(new RegExp(`unanswered. Line 2: .*${words}`));
});

test('one unread cell among hundreds of sound rows is reported', () => {
  const rows = Array.from(
    { length: 210 },
    (_, at) => `Cup ${at},${1900 + at}-03-09,women,F,Bea Two,Ann One,${at ? 40 : 'long'}`,
  );
  const { added, problems } = emptyArchive().load(
    'tournament,date,draw,round,winner,loser,minutes',
    ...rows,
  );
  expect([added, problems]).toMatchObject([210, [{ line: 2 }]]);
});

test('a list of players asks about a new name with a digit', () => {
  expect(() => emptyArchive().load('name,gender', '12 Ann One,female')).toThrow('new player');
});

test('a name in a cell of its own keeps its marks, but a pair of names is a question', () => {
  expect(read('winner,loser', '+Bea <Two>,Ann One').added).toBe(1);
  expect(() => read('winner,loser', 'Bea Two & Cat Three,Ann One')).toThrow('unanswered');
});
