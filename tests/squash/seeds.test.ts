import { expect, test } from 'vitest';
import { describeSeed, seedRank } from '../../src/squash/seeds.ts';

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
