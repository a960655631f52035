import { expect, test } from 'vitest';
import type { Explanation } from '../../../../src/squash/forecast/why/explain.ts';
import { verdictInWords } from '../../../../src/squash/forecast/why/in-words.ts';

const said = (
  [results, standing, timeAway]: [number, number, number],
  more: Partial<Explanation> = {},
) =>
  verdictInWords(
    {
      favouriteId: 'Ann',
      outsiderId: 'Bea',
      percent: 64,
      points: { results, standing, timeAway },
      againstHeadToHead: null,
      headToHeadSpan: ' in meetings covered here since 2021',
      isAgainstSeeding: false,
      ...more,
    },
    (id) => id,
  );

test.each<[[number, number, number], string]>([
  [[80, 3, -2], ' on results'],
  [[20, 80, 0], ', mostly on seed or ranking and partly on results'],
  [[50, 40, 0], ' on results and on seed or ranking'],
  [[22, 0, -4], ' on results'],
  [[-30, 0, 70], ' on time away, though Bea has the edge on results'],
  [[0, 0, 0], ''],
])('the parts %j read as their sizes say', (points, grounds) => {
  expect(said(points)).toBe(`favours Ann (64%)${grounds}.`);
});

test('it says what the forecast goes against', () => {
  expect(
    said([80, 0, 0], { isAgainstSeeding: true, againstHeadToHead: { wins: 1, losses: 4 } }),
  ).toBe(
    'favours Ann (64%) on results. That goes against the seeding and the head-to-head, which Bea leads 4-1 in meetings covered here since 2021.',
  );
});
