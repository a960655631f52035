import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inOrderOfPlay } from '../../../src/squash/time/order-of-play.ts';
import { siteOf } from '../../support/archive.ts';
import { RANDOM_SETTING, randomMatches } from '../../support/random-archive.ts';

test('the order of play is the same whatever order the matches come in', async () => {
  await fc.assert(
    fc.property(randomMatches, (sketches) => {
      const matches = [...siteOf(sketches, RANDOM_SETTING).archive.matches.values()];
      const byDay = matches.toSorted((a, b) => a.when.day.localeCompare(b.when.day));
      const ordered = inOrderOfPlay(matches.toReversed());
      for (const given of [matches, byDay, ordered]) expect(inOrderOfPlay(given)).toEqual(ordered);
    }),
    { seed: 14, numRuns: 200 },
  );
});
