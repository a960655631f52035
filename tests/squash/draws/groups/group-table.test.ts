import { expect, test } from 'vitest';
import { groupTable } from '../../../../src/squash/draws/groups/group-table.ts';
import { archiveOf, fixture, SCORES, win, type MatchSketch } from '../../../support/archive.ts';

const beats = (winner: string, loser: string, score = SCORES['2-0']) =>
  win('Round 1', winner, loser, { score });
function table(...matches: MatchSketch[]) {
  const { standings, missing } = groupTable(
    ['d', 'c', 'b', 'a'],
    archiveOf(matches).matchesIn(1),
    false,
  );
  return [standings.map((row) => `${row.playerId} ${row.points}`).join(', '), missing];
}
const close = SCORES['2-1'];

test('2-0 earns four points, 2-1 three and 1-2 one; a tie goes first by wins', () => {
  expect(
    table(
      beats('a', 'b', close),
      beats('a', 'c', close),
      beats('b', 'c'),
      beats('d', 'a'),
      beats('d', 'b', close),
      beats('d', 'c'),
    ),
  ).toEqual(['d 11, a 6, b 6, c 1', 0]);
});

test('two players level on points and wins are parted by their match', () => {
  expect(
    table(
      beats('a', 'b'),
      beats('a', 'c'),
      beats('d', 'a'),
      beats('b', 'c'),
      beats('b', 'd'),
      beats('c', 'd'),
    ),
  ).toEqual(['a 8, b 8, c 4, d 4', 0]);
});

test('three level players are parted by their share of rally points', () => {
  expect(
    table(
      beats('a', 'b', '11-0, 11-0'),
      beats('b', 'c', '11-9, 11-9'),
      beats('c', 'a', '11-9, 11-9'),
    ),
  ).toEqual(['a 4, c 4, b 4, d 0', 3]);
});

test('a walkover scores as 2-0, and a win with no score is counted as missing', () => {
  expect(table(win('Round 1', 'a', 'b', { status: 'walkover' }), beats('c', 'd', ''))).toEqual([
    'a 4, c 3, d 0, b 0',
    5,
  ]);
});

const RETIRED = { status: 'retired', score: '5-11, 11-5, 3-0' } as const;
const tieBreaks = (...matches: MatchSketch[]) =>
  groupTable(['d', 'c', 'b', 'a'], archiveOf(matches).matchesIn(1), false).tieBreaks.map(
    ({ by, playerIds }) => `${by} ${playerIds.join('')}`,
  );

test('an unfinished match counts as won in straight games in the last round alone', () => {
  expect(table(win('Round 3', 'a', 'b', RETIRED))[0]).toBe('a 4, d 0, c 0, b 0');
  expect(table(win('Round 2', 'a', 'b', RETIRED))[0]).toBe('a 3, b 1, d 0, c 0');
});

test('two level players who have not met are parted by their share of rally points', () => {
  const matches = [beats('a', 'c', '11-0, 11-0'), beats('b', 'd', '11-9, 11-9')];
  expect(table(...matches)[0]).toBe('a 4, b 4, d 0, c 0');
  expect(tieBreaks(...matches)).toEqual(['rallies ab', 'rallies dc']);
});

test('players level on rally points too are parted by seeding, then by the group’s list', () => {
  const matches = [
    win('Round 1', 'a', 'c', { score: SCORES['2-0'], seed_one: '1' }),
    win('Round 1', 'b', 'd', { score: SCORES['2-0'], seed_one: '2' }),
  ];
  expect(table(...matches)[0]).toBe('a 4, b 4, d 0, c 0');
  expect(tieBreaks(...matches)).toEqual(['seeding ab', 'listing dc']);
});

test('a cancelled match is not awaited', () => {
  expect(table(fixture('Round 1', 'a', 'b', { schedule: 'cancelled' }))[1]).toBe(5);
});
