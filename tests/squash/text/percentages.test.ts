import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { percentages } from '../../../src/squash/text/percentages.ts';

test('percentages add up to their total, each within one of its exact share', async () => {
  const shares = fc.array(fc.integer({ min: 1, max: 9999 }), { minLength: 1 });
  await fc.assert(
    fc.property(shares, fc.integer({ min: 1, max: 1000 }), (parts, total) => {
      const sum = parts.reduce((a, b) => a + b);
      const shown = percentages(parts, total);
      expect(shown.reduce((a, b) => a + b)).toBe(total);
      shown.forEach((each, at) =>
        expect(Math.abs(each - (parts[at]! / sum) * total)).toBeLessThan(1),
      );
    }),
    { seed: 13 },
  );
  expect(percentages([0, 0])).toEqual([0, 0]);
});
