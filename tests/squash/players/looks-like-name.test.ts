import { expect, test } from 'vitest';
import { isPlaceholder, looksLikeName } from '../../../src/squash/players/names.ts';

test.each([
  ...['Ann One', 'ann one', 'A. One', 'One', 'ONE, Ann', 'Cat ul Three', 'Eve de los Five'],
  ...['Fay van der Six', 'Gia Seven - Eight', 'Jo hin Ten', 'Ann Bye', 'Bea Seed', 'Kim To'],
  ...['لاعب أول', '選手 三', 'Łukasz Two', '=Four & <Sons>'],
])('%s looks like a name', (name) => {
  expect(looksLikeName(name)).toBe(true);
});

test.each([
  'Bye',
  'BYE',
  'Qualifier',
  'Q1',
  'TBC',
  'Winner of match 2',
  'Lucky Loser',
  'Runner-up A',
])('%s holds a place for a player', (text) => {
  expect([isPlaceholder(text), looksLikeName(text)]).toEqual([true, false]);
});

test.each([
  ...['Second Seed', 'Home Favourite', 'World No 1', '2002', '', '-', 'Bea Two Postponed'],
  ...['Ann One in five', 'Bea Two tomorrow', 'Bea Two (ret)', 'Bea Two (w/o)'],
])('"%s" is no name', (text) => {
  expect([isPlaceholder(text), looksLikeName(text)]).toEqual([false, false]);
});
