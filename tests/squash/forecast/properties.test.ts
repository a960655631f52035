import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  chanceFromRatings,
  forecastOf,
  portableRating,
} from '../../../src/squash/forecast/index.ts';
import { fixture, lastMatchOf, tournament } from '../../support/archive.ts';
import { withRankings } from '../../support/ranked-archive.ts';
import {
  RANDOM_SETTING,
  randomLists,
  randomMatches,
  withAndWithoutHindsight,
} from '../../support/random-archive.ts';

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

test('nor does a ranking list from after its day', async () => {
  await fc.assert(
    fc.property(randomMatches, randomLists, fc.nat(), (sketches, lists, choice) => {
      const { whole, beforePlay } = withAndWithoutHindsight(sketches, choice);
      const earlier = lists.filter(({ date }) => date <= whole.match.when.day);
      expect(forecastOf(withRankings(whole.archive, lists), whole.match)).toEqual(
        forecastOf(withRankings(beforePlay.archive, earlier), beforePlay.match),
      );
    }),
    SEEDED,
  );
});

test('portable ratings give the chance of a fixture in a new event with no seeds', async () => {
  const day = '2023-03-01';
  const tournaments = [...RANDOM_SETTING.tournaments, tournament(9, { end_date: day })];
  await fc.assert(
    fc.property(randomMatches, (sketches) => {
      const next = fixture('Final', 'ann', 'bea', { tourn_id: 9, id: 99 });
      const { archive, match } = lastMatchOf([...sketches, next], { tournaments });
      const [ann, bea] = ['ann', 'bea'].map((id) => portableRating(archive, id, day)!);
      expect(chanceFromRatings(ann!, bea!, 5)).toBeCloseTo(
        forecastOf(archive, match).chanceOne,
        12,
      );
    }),
    SEEDED,
  );
});
