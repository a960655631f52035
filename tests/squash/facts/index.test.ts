import { expect, test } from 'vitest';
import { factsFor } from '../../../src/squash/facts/index.ts';
import { lastMatchOf, win } from '../../support/archive.ts';

test('facts rest on earlier matches only', () => {
  const { archive, match } = lastMatchOf([
    win('Final', 'bea', 'ann'),
    win('Quarter Final', 'ann', 'cat', { tourn_id: 2 }),
    win('Final', 'ann', 'dee', { tourn_id: 2 }),
    win('Final', 'ann', 'bea', { tourn_id: 3 }),
    win('Semi Final', 'ann', 'bea', { tourn_id: 2 }),
  ]);
  expect(new Set(factsFor(archive, match).flatMap(({ evidence }) => evidence))).toEqual(
    new Set([1, 2]),
  );
});

test('a partial archive never claims a first meeting', () => {
  const { archive, match } = lastMatchOf([win('Final', 'ann', 'bea')]);
  expect(factsFor(archive, match)[0]?.text).toContain('no earlier meeting in this archive');
});
