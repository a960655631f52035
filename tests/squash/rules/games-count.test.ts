import { expect, test } from 'vitest';
import { markOf } from '../../../src/squash/picks/judge.ts';
import { finalCount, scoreProblem } from '../../../src/squash/rules/score.ts';
import { scoreFor } from '../../../src/views/matches/result-line.ts';
import { scoreboard } from '../../../src/views/matches/scoreboard.ts';
import { lastMatchOf, win } from '../../support/archive.ts';

test('a count of games must be one that ends the match', () => {
  const rules = { status: 'played', suddenDeath: false } as const;
  expect(scoreProblem([[3, 1]], rules)).toBeNull();
  expect(scoreProblem([[2, 0]], { ...rules, bestOf: 3 })).toBeNull();
  expect(scoreProblem([[2, 1]], { ...rules, bestOf: 5 })).toContain('best of 5');
  expect(scoreProblem([[1, 3]], rules)).toContain("winner's side");
});

test('a match won 3-1, points unknown, is shown and judged by its games', () => {
  const { archive, match } = lastMatchOf([win('Final', 'ann', 'bea', { score: '3-1' })]);
  expect(finalCount(match.outcome)).toEqual([3, 1]);
  expect(scoreFor(match, 'bea')).toBe('1-3');
  expect(scoreboard(archive, match)).toMatchObject({
    isInDoubt: false,
    lines: [{ count: 3 }, { count: 1 }],
  });
  expect(markOf(match, { winnerId: 'ann', games: '3-1' })).toBe('exact');
  expect(markOf(match, { winnerId: 'ann', games: '3-0' })).toBe('right');
});
