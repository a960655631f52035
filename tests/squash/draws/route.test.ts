import { expect, test } from 'vitest';
import { routeTo } from '../../../src/squash/draws/route.ts';
import { fixture, lastMatchOf, tournament, win, type MatchSketch } from '../../support/archive.ts';

function annsRoute(...matches: MatchSketch[]) {
  const { archive, match } = lastMatchOf(matches, {
    tournaments: [tournament(1, { tFormat: '12' })],
  });
  return routeTo(archive, match, 'ann');
}
const quarter = fixture('Quarter Final', 'ann', 'bea');
const openers = ['c', 'd', 'e'].map((id) => win('Round 1', `${id}1`, `${id}2`));

test('a top seed has a bye, which is not a match', () => {
  expect(annsRoute({ ...quarter, seed_one: '3/4' })).toEqual({
    matches: [],
    hadBye: true,
    missingRounds: [],
    minutes: null,
  });
});

test('a player absent from a whole first round had a bye', () => {
  expect(annsRoute(...openers, win('Round 1', 'eve', 'fay'), quarter).hadBye).toBe(true);
});

test('a first-round match with no result is a gap, not a bye', () => {
  expect(annsRoute(...openers, fixture('Round 1', 'ann', 'fay'), quarter)).toMatchObject({
    hadBye: false,
    missingRounds: ['Round 1'],
  });
});

test('minutes on court are given only for a whole, timed route', () => {
  const first = win('Round 1', 'ann', 'cat', { minutes: 30 });
  const second = win('Quarter Final', 'ann', 'dee', { minutes: 45 });
  const semi = fixture('Semi Final', 'ann', 'bea');
  expect(annsRoute(first, second, semi).minutes).toBe(75);
  expect(
    annsRoute(first, win('Quarter Final', 'ann', 'dee', { status: 'walkover' }), semi).minutes,
  ).toBe(30);
  expect(annsRoute(first, win('Quarter Final', 'ann', 'dee'), semi).minutes).toBeNull();
  expect(annsRoute(second, semi).minutes).toBeNull();
});
