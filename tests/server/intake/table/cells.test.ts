import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readColumns } from '../../../../src/server/intake/table/columns.ts';
import { readScoreCell } from '../../../../src/server/intake/table/result-cells.ts';
import { behindGuard, guard } from '../../../../src/server/intake/table/text-guard.ts';
import { csv, emptyArchive } from '../empty-archive.ts';

const GAMES = '11-8, 9-11, 11-4, 11-6';
const BASE = { tournament: 'Quay Open 2024', draw: 'women', round: 'Final', date: '2024-03-09' };
const WON = { winner: 'Ann One', loser: 'Bea Two' };
const PAIR = { player_one: 'Ann One', player_two: 'Bea Two' };

function table(...rows: Record<string, string>[]) {
  const full = rows.map((row) => ({ ...BASE, ...row }));
  const cells = full.map((row) => Object.values(row).map((cell) => `"${cell}"`));
  return [Object.keys(full[0]!), ...cells].map((line) => line.join());
}

function imported(...rows: Record<string, string>[]) {
  const { store, load } = emptyArchive();
  // In one city, a player can be in several tournaments on one day.
  load(...table(...rows.map((row) => ({ city: 'Quayside', ...row }))));
  return store.matches.published();
}

test.each([
  [
    'Event|Category|Stage|Player 1|Player B|Won by*',
    'tournament draw round player_one player_two winner',
  ],
  [
    'WINNER:|Opponent|Duration (min)|Venue|Write-up|Tip',
    'winner loser minutes court summary prediction',
  ],
  ['Player|Opponent|Result|Gender', 'player_one player_two result draw'],
  ['Winner|Seed|Loser|Seed|Country (loser)', 'winner winner_seed loser loser_seed loser_country'],
  ['Name|Venue|End date', 'tournament city end_date'],
])('the header %s', (header, expected) => {
  const columns = [...readColumns({ line: 1, cells: header.split('|') })];
  expect(columns.sort((a, b) => a[1] - b[1]).map(([column]) => column)).toEqual(
    expected.split(' '),
  );
});

test.each<[string, string[], object]>([
  [
    'time',
    ['18:00:00', '6pm', '6:00 PM', '18.00', '0.75', '1800'],
    { date_time: '2024-03-09 18:00:00' },
  ],
  ['winner_seed', ['[1]', '1.0', '(1)'], { seed_one: '1' }],
  [
    'minutes',
    ['71.0', '71 min', '1:11', '01:11:00', '1h 11m', '71:00'],
    { result: { minutes: 71 } },
  ],
  ['status', ['ret.', 'RTD'], { result: { status: 'retired' } }],
  ['status', ['w/o'], { result: { status: 'walkover' } }],
  ['draw', ["Men's", 'M'], { draw: 'men' }],
  ['draw', ['W', 'Ladies'], { draw: 'women' }],
  ['round', ['R1', '1st round', 'Last 16', 'R32'], { rndName: 'Round 1' }],
  ['winner_country', ['N/A', '-', 'NULL'], { country_one: null }],
  [
    'score',
    [`3-1: ${GAMES} (52m)`, '11/8 9/11 11/4 11/6 (3-1) 52 min'],
    { result: { score: GAMES, minutes: 52 } },
  ],
  ['result', ['11/8 9/11 2/1 ret.'], { result: { score: '11-8, 9-11, 2-1', status: 'retired' } }],
])('%s may be written as %j', (column, spellings, expected) => {
  const matches = imported(
    ...spellings.map((cell, index) => ({ ...WON, tournament: `Open ${index}`, [column]: cell })),
  );
  expect(matches).toMatchObject(spellings.map(() => expected));
});

test('"Last 16" follows "Last 32", also when the file is imported again', () => {
  const { store, load } = emptyArchive();
  const lines = table({ ...WON, round: 'R32' }, { ...WON, loser: 'Cat Three', round: 'Last 16' });
  load(...lines);
  expect(store.matches.published().map(({ rndName }) => rndName)).toEqual(['Round 1', 'Round 2']);
  expect(load(lines[0]!, lines[2]!)).toMatchObject({ added: 0, unchanged: 1 });
});

test.each<Record<string, string>>([
  { result: `Bea Two bt Ann One ${GAMES}` },
  { ...PAIR, winner: 'Two', score: GAMES },
  { ...PAIR, winner: 'Bea Two', score: '8-11, 11-9, 4-11, 6-11' },
  { ...PAIR, result: '1-3: 8-11, 11-9, 4-11, 6-11' },
  { player: 'Ann One', opponent: 'Bea Two', result: 'L', score: '8-11, 11-9, 4-11, 6-11' },
])('Bea wins in %j, and is still named second', (row) => {
  expect(imported(row)).toMatchObject([
    { id_name_two: 'bea-two', result: { winner: 'bea-two', score: GAMES } },
  ]);
});

test('a count of games that the points contradict is reported', () => {
  const { problems } = emptyArchive().load(...table({ ...WON, score: `3-0: ${GAMES}` }));
  expect(problems).toEqual([{ line: 2, message: expect.stringContaining('3-0') }]);
});

test.each([
  ['prediction', '03-Jan', 'pick'],
  ['score', '2023-01-03', 'score'],
  ['score', '44929', 'score'],
  ['winner_seed', 'Sep-16', 'seed'],
])('a %s of %s is named as a date', (column, cell, what) => {
  const { problems } = emptyArchive().refusalOf(csv(...table({ ...WON, [column]: cell })));
  expect(problems).toEqual([
    { line: 2, message: expect.stringContaining(`the ${what} into a date`) },
  ]);
});

test('one player has many spellings', () => {
  const names = ['Zoë El-One', 'ZOE ELONE', 'El One, Zoe', 'ELONE Zoe', '[2] Zoe El One (EGY)'];
  const matches = imported(
    ...names.map((winner, index) => ({ ...WON, winner, tournament: `Open ${index}` })),
  );
  expect(matches.map(({ result }) => result?.winner)).toEqual(names.map(() => 'zoe-el-one'));
});

test.each(['', 'N/A'])('a cell of "%s" overwrites nothing', (cell) => {
  const { load } = emptyArchive();
  load(
    ...table({ ...PAIR, summary: 'Words.', prediction: '3-1 One', court: 'Glass', time: '18:00' }),
  );
  const again = table({ ...PAIR, summary: cell, prediction: cell, court: cell, time: cell });
  expect(load(...again)).toMatchObject({ updated: 0, unchanged: 1 });
});

test('any text comes back from behind its guard, and can be read as a score', async () => {
  const unit = fc.constantFrom(..."'=+-@\t 139/:,aLW(m)");
  const check = (text: string) => {
    expect(guard(text)).not.toMatch(/^[=+\-@\t]/);
    expect(behindGuard(guard(text)) ?? guard(text)).toBe(text);
    expect(readScoreCell(text)).toHaveProperty('score');
  };
  await fc.assert(fc.property(fc.string({ unit }), check), { seed: 5, numRuns: 2000 });
});
