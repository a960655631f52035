import { expect, test } from 'vitest';
import { factsFor } from '../../../src/squash/facts/index.ts';
import { fixture, lastMatchOf, win } from '../../support/archive.ts';

test('a losing run is not told of a player who must have won a round that the archive lacks', () => {
  const defeats = [1, 2, 3, 4].map((tourn_id) => win('Quarter Final', 'cat', 'ann', { tourn_id }));
  const keysIn = (round: string) => {
    const next = fixture(round, 'ann', 'bea', { tourn_id: 5, date_time: '2025-06-01 12:00:00' });
    const { archive, match } = lastMatchOf([...defeats, next]);
    return factsFor(archive, match).map(({ key }) => key);
  };
  expect(keysIn('Quarter Final')).toContain('streak:ann');
  expect(keysIn('Semi Final').filter((key) => /^(streak|form):ann/.test(key))).toEqual([]);
});

const title = (tourn_id: number) =>
  ['Quarter Final', 'Semi Final', 'Final'].map((round) => win(round, 'ann', 'cat', { tourn_id }));
const quarterFinal = win('Quarter Final', 'ann', 'cat', { tourn_id: 2 });

test.each([
  ['a title', title(2), 12],
  ['a win with no next match', [quarterFinal], 6],
  [
    'a match with no result',
    [quarterFinal, fixture('Semi Final', 'ann', 'dee', { tourn_id: 2 })],
    6,
  ],
  [
    'a walkover given',
    [quarterFinal, win('Semi Final', 'dee', 'ann', { tourn_id: 2, status: 'walkover' })],
    6,
  ],
])('a run of wins that goes back to %s', (_, between, wins) => {
  const next = fixture('Quarter Final', 'ann', 'bea', {
    tourn_id: 5,
    date_time: '2025-06-01 12:00:00',
  });
  const { archive, match } = lastMatchOf([...title(1), ...between, ...title(3), ...title(4), next]);
  const run = factsFor(archive, match).find(({ key }) => key === 'streak:ann');
  expect(run?.figures).toEqual({ wins });
});

test('a run that goes back into an earlier year says what it spans', () => {
  const defeats = [1, 2, 3, 4].map((tourn_id) => win('Quarter Final', 'cat', 'ann', { tourn_id }));
  const next = fixture('Quarter Final', 'ann', 'bea', { tourn_id: 5 });
  const { archive, match } = lastMatchOf([...defeats, next]);
  expect(factsFor(archive, match).find(({ key }) => key === 'streak:ann')?.text).toBe(
    'Ann One has lost her last four matches covered here since 2021.',
  );
});
