import { expect, test } from 'vitest';
import { headToHead } from '../../../src/squash/players/head-to-head.ts';
import { lastMatchOf, win } from '../../support/archive.ts';

const { archive, match } = lastMatchOf([
  win('Final', 'ann', 'bea'),
  win('Final', 'bea', 'ann', { tourn_id: 2, status: 'retired' }),
  win('Final', 'bea', 'ann', { tourn_id: 3, status: 'walkover' }),
  win('Final', 'ann', 'bea', { tourn_id: 5 }),
  win('Final', 'ann', 'bea', { tourn_id: 4 }),
]);

test('a retirement counts; a walkover is listed and not counted', () => {
  expect(headToHead(archive, 'ann', 'bea')).toMatchObject({
    winsOne: 3,
    winsTwo: 1,
    walkovers: [{ id: 3 }],
  });
});

test('the record before a match leaves out that match and all later ones', () => {
  expect(headToHead(archive, 'bea', 'ann', match).meetings.map(({ id }) => id)).toEqual([1, 2]);
});

test('nobody has a record against herself', () => {
  expect(headToHead(archive, 'ann', 'ann').meetings).toEqual([]);
});
