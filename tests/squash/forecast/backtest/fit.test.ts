import { expect, test } from 'vitest';
import { descend } from '../../../../src/squash/forecast/backtest/fit.ts';
import { objectiveFor } from '../../../../src/squash/forecast/backtest/objective.ts';
import { WEIGHTS } from '../../../../src/squash/forecast/weights.ts';
import { archiveOf, SCORES, win } from '../../../support/archive.ts';

const final = (tourn_id: number, score = SCORES['3-0']) =>
  win('Final', 'ann', 'bea', { tourn_id, score });

test('the descent finds the least loss and leaves idle weights alone', () => {
  const best = [
    ...descend(
      WEIGHTS,
      ({ gameScale, seedGap }) => Math.log(gameScale / 2) ** 2 + Math.log(seedGap / 0.9) ** 2,
    ),
  ].at(-1);
  expect(best?.weights).toEqual({
    ...WEIGHTS,
    gameScale: expect.closeTo(2, 1),
    seedGap: expect.closeTo(0.9, 1),
  });
});

test('a fit is blind to the years after its last', () => {
  const known = [final(1), final(2)];
  const later = archiveOf([...known, win('Final', 'bea', 'ann', { tourn_id: 3 })]);
  const loss = objectiveFor(archiveOf(known), 2022)!(WEIGHTS);
  expect(objectiveFor(later, 2022)!(WEIGHTS)).toBe(loss);
  expect(objectiveFor(later, 2023)!(WEIGHTS)).toBeGreaterThan(loss);
  expect(objectiveFor(later, 2020)).toBeNull();
});

test('the loss counts the score in games, where it is known', () => {
  const lossOf = (score: string) => objectiveFor(archiveOf([final(1, score)]), 2021)!(WEIGHTS);
  expect(lossOf('')).toBeCloseTo(Math.log(2), 10);
  // Two strangers are seldom well matched, so 3-0 is likelier than 3-1.
  expect(lossOf(SCORES['3-0'])).toBeGreaterThan(lossOf(''));
  expect(lossOf(SCORES['3-1'])).toBeGreaterThan(lossOf(SCORES['3-0']));
});
