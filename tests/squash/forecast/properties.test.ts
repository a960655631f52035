import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { forecastOf } from '../../../src/squash/forecast/index.ts';
import { randomMatches, withAndWithoutHindsight } from '../../support/random-archive.ts';

const SEEDED = { seed: 11, numRuns: 200 };

test("neither a later match nor a match's own result changes its forecast", async () => {
  await fc.assert(
    fc.property(randomMatches, fc.nat(), (sketches, choice) => {
      const { whole, beforePlay } = withAndWithoutHindsight(sketches, choice);
      expect(forecastOf(whole.archive, whole.match)).toEqual(
        forecastOf(beforePlay.archive, beforePlay.match),
      );
    }),
    SEEDED,
  );
});

test('swapping the players gives the complement, and the scores add up to one', async () => {
  await fc.assert(
    fc.property(randomMatches, fc.nat(), (sketches, choice) => {
      const { archive, match } = withAndWithoutHindsight(sketches, choice).whole;
      const { chanceOne, scores } = forecastOf(archive, match);
      const swapped = forecastOf(archive, { ...match, one: match.two, two: match.one });
      expect(chanceOne + swapped.chanceOne).toBeCloseTo(1, 12);
      expect(scores.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
      expect(Math.abs(chanceOne - 0.5)).toBeLessThan(0.499);
    }),
    SEEDED,
  );
});
