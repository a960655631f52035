import { expect, test } from 'vitest';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { csv, emptyArchive } from '../empty-archive.ts';

const CLEAN = 'Gia Seven bt Hal Eight 11-4, 11-5, 11-6';
const LIVE = 'Ann One v Bea Two 11-4, 11-5 LIVE';

function quarterFinals() {
  const { store, load } = emptyArchive();
  load('tournament,tourn_id,end_date,draw_size', 'Quay Open 2024,40,2024-03-09,32');
  const paste = (lines: string[], choices = {}) =>
    importFile(store, csv(...lines), { tourn_id: 40, draw: 'women', round: 'QF', choices });
  return { store, paste };
}

test.each([
  LIVE,
  'Ann One v Bea Two 11-4, 5-11, 7-3',
  'Ann One v Bea Two 11-4, 11-5, 10-7',
  'Ann One v Bea Two 4-11, 5-11, 11-12',
  'Ann One 2-1 Bea Two 11-4, 5-11, 11-3 (suspended)',
  'Ann One 0-2 Bea Two (in progress)',
])('the leader in "%s" is not made the winner unasked', (line) => {
  const { store, paste } = quarterFinals();
  expect(() => paste([CLEAN, line])).toThrow(/Line 2: .* may be unfinished/);
  expect(store.matches.published()).toEqual([]);
  expect(paste([CLEAN, line], { too_few_games: 'skip' }).added).toBe(1);
});

test.each([
  'Ann One v Bea Two 11-4, 11-5',
  'Ann One v Bea Two 11-4, 11-5, 11-10 Live',
  'Ann One v Bea Two 9-4, 9-5, 10-9',
  'Ann One bt Bea Two 11-4, 11-5 Watch live',
])('"%s" is finished', (line) => {
  expect(quarterFinals().paste([line]).added).toBe(1);
});

test('a result taken as it stands is not asked about again', () => {
  const { paste } = quarterFinals();
  expect(paste([LIVE], { all: 'as_stated' }).added).toBe(1);
  expect(paste([LIVE]).unchanged).toBe(1);
});

test('two new names of one word, with no points, may be teams', () => {
  const { paste } = quarterFinals();
  expect(() => paste(['Yorkshire beat Surrey 3-2', CLEAN])).toThrow(/Line 1: .* as a team’s/);
});

test('a heading in another language does not leave the last draw or round in force', () => {
  const { store, paste } = quarterFinals();
  const men = 'Cy Three bt Di Four 11-4, 11-5, 11-6';
  expect(() => paste([CLEAN, 'Halbfinale', men])).toThrow(/Line 3: .*Halbfinale/);
  paste([CLEAN, 'Herren', men]);
  expect(['gia-seven', 'cy-three'].map((id) => store.players.get(id)?.gender)).toEqual([0, 1]);
});

test('a lone result that is not read is asked about as a line, and not as a header', () => {
  expect(() => quarterFinals().paste([`Shock as ${CLEAN}`])).toThrow(/Line 1: .*could not be read/);
});

test('a mistyped answer to one question does not give way to the answer for all', () => {
  const { store, paste } = quarterFinals();
  const lines = [CLEAN, 'Gia Seven bt Ann One 11-4, 11-5, 11-6'];
  const choices = { '2:twice_in_round:ann-one,gia-seven': 'skp', all: 'as_stated' };
  expect(() => paste(lines, choices)).toThrow('twice in one round');
  expect(store.matches.published()).toEqual([]);
});
