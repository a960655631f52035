import { expect, test } from 'vitest';
import {
  isGroupRound,
  readRound,
  roundFits,
  roundOrder,
} from '../../../src/squash/rules/rounds.ts';
import { roundInWords } from '../../../src/squash/text/wording.ts';

test.each([
  ['Final', ['F', 'the final']],
  ['Semi Final', ['SF', 'Semi-finals', 'last four']],
  ['Quarter Final', ['QF', '1/4 final', 'last eight']],
  ['Round 2', ['R2', '2nd round', 'Second Round', ' round two ']],
  ['Third Place', ['3rd place', 'Third Place', '3rd/4th play-off']],
  ['Qualifying Round 1', ['Q1', 'first qualifying round']],
  ['Pool Round 3', ['Pool Round 3']],
  [null, ['', 'Round 9', 'constructor', 'Last 16']],
])('%s is what is read from %j', (round, spellings) => {
  for (const spelling of spellings) expect(readRound(spelling), spelling).toBe(round);
});

test('the last 16 is a different round in each size of draw', () => {
  const rounds = (['64', '24', '16', '8', '508'] as const).map((code) =>
    readRound('Last 16', code),
  );
  expect(rounds).toEqual(['Round 3', 'Round 2', 'Round 1', null, null]);
});

test('qualifying comes first, and third place is settled before the final', () => {
  const order = [
    'Qualifying Round 2',
    'Qualifying Final',
    'Round 1',
    'Semi Final',
    'Third Place',
    'Final',
  ];
  expect(order.toReversed().sort((a, b) => roundOrder(a) - roundOrder(b))).toEqual(order);
});

test('any draw may add qualifying, but not a main round that its format lacks', () => {
  expect(roundFits('Qualifying Final', '8')).toBe(true);
  expect(roundFits('Round 3', '32')).toBe(false);
  expect(roundFits('Quarter Final', '508')).toBe(false);
});

test('numbered rounds are group rounds only in the box league', () => {
  expect([isGroupRound('Round 1', '508'), isGroupRound('Round 1', '16')]).toEqual([true, false]);
});

test('a round reads as words inside a sentence', () => {
  expect(['Semi Final', 'Qualifying Round 2', 'Third Place'].map(roundInWords)).toEqual([
    'semi-final',
    'second qualifying round',
    'third-place match',
  ]);
});
