import { expect, test } from 'vitest';
import { lastMatchOf, tournament, win } from '../support/archive.ts';

test.each([
  [true, 2],
  [false, 0],
])('with sudden death %s, a score with 11-10 gives %i games to count', (sudden_death, games) => {
  const { match } = lastMatchOf([win('Final', 'ann', 'bea', { score: '11-10, 11-3' })], {
    tournaments: [tournament(1, { sudden_death })],
  });
  expect(match.outcome).toMatchObject({ winnerId: 'ann', score: '11-10, 11-3' });
  expect(match.outcome).toHaveProperty('games.length', games);
});
