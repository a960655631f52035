import { expect, test } from 'vitest';
import { csv, emptyArchive, result, RESULTS } from '../empty-archive.ts';

const lastRounds = (tournament: string, date: string) => [
  RESULTS,
  result({ tournament, round: 'Semi-Finals', loser: 'Cat Three' }),
  result({ tournament, round: 'Semi-Finals', winner: 'Ann One', loser: 'Dee Four' }),
  result({ tournament, date }),
];

test.each([
  ['Quay Open 2024', '2023-03-09'],
  ['Quay Open', '2042-03-09'],
])('in %s, a final on %s is asked about, and saved if it is right', (tournament, date) => {
  const { refusalOf, loadAsStated } = emptyArchive();
  const rows = lastRounds(tournament, date);
  expect(refusalOf(csv(...rows)).problems).toMatchObject([{ line: 4, kind: 'far_year' }]);
  expect(loadAsStated(...rows).added).toBe(3);
});

test('the final of last year’s edition is no slip', () => {
  const report = emptyArchive().load(...lastRounds('Quay Open', '2023-03-09'));
  expect(report).toMatchObject({ added: 3, problems: [] });
});
