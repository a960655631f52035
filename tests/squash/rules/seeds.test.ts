import { expect, test } from 'vitest';
import { readSeed, describeSeed, seedRank } from '../../../src/squash/rules/seeds.ts';

test('a band of seeds ranks at its top, and the unseeded rank last', () => {
  expect(['3', '9/16', 'WC', null].map(seedRank)).toEqual([3, 9, Infinity, Infinity]);
});

test('a way into the draw is spelt out', () => {
  expect(['9/16', 'wc', 'Q', 'LL'].map(describeSeed)).toEqual([
    'Seed 9/16',
    'Wildcard',
    'Qualifier',
    'Lucky loser',
  ]);
});

test('a seed is read in its usual forms, and other text is no seed', () => {
  const seeds = ['3', '[9-16]', '(wc)', 'Lucky Loser', '2.0'];
  expect(seeds.map(readSeed)).toEqual(['3', '9/16', 'WC', 'LL', '2']);
  for (const text of ['about 1', 'inf', '1E+00', '0', '16/9']) expect(readSeed(text)).toBeNull();
});
