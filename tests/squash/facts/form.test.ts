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
