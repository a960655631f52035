import { expect, test } from 'vitest';
import { byesIn, matchesDue } from '../../../src/squash/rules/draw-size.ts';
import { FORMAT_CODES, formatOf } from '../../../src/squash/rules/formats.ts';
import { roundsFor } from '../../../src/squash/rules/rounds.ts';

const LAST = 'Final, Semi Final, Quarter Final';

test.each([
  ['128', 128, `${LAST}, Round 4, Round 3, Round 2, Round 1`],
  ['64', 64, `${LAST}, Round 3, Round 2, Round 1`],
  ['48', 48, `${LAST}, Round 3, Round 2, Round 1`],
  ['32', 32, `${LAST}, Round 2, Round 1`],
  ['24', 24, `${LAST}, Round 2, Round 1`],
  ['16', 16, `${LAST}, Round 1`],
  ['12', 12, `${LAST}, Round 1`],
  ['8', 8, LAST],
  ['508', 8, 'Final, Semi Final, Round 3, Round 2, Round 1'],
])('format %s has %i players and its own rounds', (code, players, rounds) => {
  expect(formatOf(code)).toEqual({ players, rounds: rounds.split(', ') });
});

test.each([null, '', '7', 'constructor'])('format %j falls back to 64 players', (code) => {
  expect(formatOf(code)).toBe(formatOf('64'));
});

test('only draws of 48, 24 and 12 give byes', () => {
  expect(FORMAT_CODES.map(byesIn)).toEqual([0, 0, 16, 0, 8, 0, 4, 0, 0]);
});

test.each(FORMAT_CODES)('format %s has the matches it takes to find a champion', (code) => {
  const total = roundsFor(code).reduce((sum, round) => sum + (matchesDue(code, round) ?? 0), 0);
  expect(total).toBe(code === '508' ? 15 : Number(code) - 1);
});
