import { expect, test } from 'vitest';
import { factsFor } from '../../../src/squash/facts/index.ts';
import {
  fixture,
  lastMatchOf,
  tournament,
  win,
  type MatchSketch,
  type Setting,
} from '../../support/archive.ts';

test('facts rest on earlier matches only', () => {
  const { archive, match } = lastMatchOf([
    win('Final', 'bea', 'ann'),
    win('Quarter Final', 'ann', 'cat', { tourn_id: 2 }),
    win('Final', 'ann', 'dee', { tourn_id: 2 }),
    win('Final', 'ann', 'bea', { tourn_id: 3 }),
    win('Semi Final', 'ann', 'bea', { tourn_id: 2 }),
  ]);
  expect(new Set(factsFor(archive, match).flatMap(({ evidence }) => evidence))).toEqual(
    new Set([1, 2]),
  );
});

test('a partial archive never claims a first meeting', () => {
  const { archive, match } = lastMatchOf([win('Final', 'ann', 'bea')]);
  expect(factsFor(archive, match)[0]?.text).toBe('No earlier meeting between them is known.');
});

function textOf(key: string, matches: MatchSketch[], setting?: Setting) {
  const { archive, match } = lastMatchOf(matches, setting);
  return factsFor(archive, match).find((fact) => fact.key === key)?.text;
}

test('the last meeting goes by its own day when events overlap', () => {
  const matches = [
    win('Final', 'bea', 'ann', { date_time: '2021-06-10 12:00:00' }),
    win('Quarter Final', 'ann', 'bea', { tourn_id: 2, date_time: '2021-06-01 12:00:00' }),
    fixture('Final', 'ann', 'bea', { tourn_id: 3 }),
  ];
  expect(textOf('last-meeting', matches)).toMatch(
    /Bea Two won .*3-0 in the final of the 2021 Open 1\.$/,
  );
});

test.each([
  'Harbour Open',
  'The Harbour Open 2021',
  '2021 Harbour Open',
  'Harbour Open (2021)',
  '2021 Harbour Open 2021',
])('an event typed as "%s" reads well, and is known again the next year', (name) => {
  const matches = [
    win('Final', 'ann', 'cat'),
    win('Semi Final', 'ann', 'bea'),
    fixture('Final', 'ann', 'bea', { tourn_id: 2 }),
  ];
  const tournaments = [tournament(1, { name }), tournament(2, { name: 'Harbour Open 2022' })];
  expect(textOf('head-to-head', matches, { tournaments })).toBe(
    'Ann One beat Bea Two in the one meeting covered here, 3-0 in the semi-finals of the 2021 Harbour Open.',
  );
  expect(textOf('best-run:ann', matches, { tournaments })).toBe('Ann One won this title in 2021.');
});

test('a group match is not called a round', () => {
  const matches = [win('Round 2', 'ann', 'bea'), fixture('Final', 'ann', 'bea')];
  expect(
    textOf('head-to-head', matches, { tournaments: [tournament(1, { tFormat: '508' })] }),
  ).toContain('in the group stage here');
});

test('a draft that the archive does not hold has the same facts', () => {
  const { archive, match } = lastMatchOf([
    win('Semi Final', 'ann', 'cat'),
    fixture('Final', 'ann', 'bea'),
  ]);
  const without = lastMatchOf([win('Semi Final', 'ann', 'cat')]).archive;
  expect(factsFor(without, match)).toEqual(factsFor(archive, match));
});
