import { expect, test } from 'vitest';
import { readPick } from '../../../src/squash/picks/read-pick.ts';

const ann = { id: 'ann', name: 'Ann One', aliases: [] };
const bea = { id: 'bea', name: 'Bea El Two', aliases: [] };

test.each([
  ['3-1 One', 'ann', '3-1'],
  ['ElTwo 2–0', 'bea', '2-0'],
  ['1-3 Two', 'bea', '3-1'],
  ['One in five', 'ann', '3-2'],
  ['Two to beat One', 'bea', null],
  ['One 3-3', 'ann', null],
])('the pick %j backs %s', (text, winnerId, games) => {
  expect(readPick(text, ann, bea)).toEqual({ winnerId, games });
});

test.each(['', '3-1', 'One or Two', 'El 3-0', 'One to lose 1-3', 'One won’t beat Two'])(
  '%j names no winner',
  (text) => {
    expect(readPick(text, ann, bea)).toBeNull();
  },
);

test('between sisters, a surname is not enough', () => {
  const sister = { id: 'cat', name: 'Cat One', aliases: [] };
  expect(readPick('One 3-0', ann, sister)).toBeNull();
  expect(readPick('C. One 3-0', ann, sister)?.winnerId).toBe('cat');
});

test("a player whose name lies inside the opponent's can still be picked", () => {
  const short = { id: 'short', name: 'Ann One', aliases: [] };
  const long = { id: 'long', name: 'Ann One Two', aliases: [] };
  expect(readPick('3-1 Ann One', short, long)?.winnerId).toBe('short');
  expect(readPick('3-1 Ann One Two', short, long)?.winnerId).toBe('long');
  expect(readPick('3-1 Ann', short, long)).toBeNull();
});

test.each([
  ['One in three', 5, '3-0'],
  ['One in three', 3, '2-1'],
  ['One in 2', 3, '2-0'],
  ['One in five', 3, null],
] as const)('%j in a best of %i is %s', (text, bestOf, games) => {
  expect(readPick(text, ann, bea, bestOf)).toEqual({ winnerId: 'ann', games });
});
