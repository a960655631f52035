import { expect, test } from 'vitest';
import { forecastOf } from '../../../src/squash/forecast/index.ts';
import { matchListView } from '../../../src/views/tournaments/match-list.ts';
import { fixture, siteOf, win } from '../../support/archive.ts';

const raceOf = (sketches) => matchListView(siteOf(sketches), 1).draws.shown[0].titleRace;
const titleOf = ({ cells }) => Number(cells.at(-1).text);
const QUARTERS = ['ann bea', 'cat dee', 'eve fay', 'gil hal'].map((pair, n) =>
  fixture('Quarter Final', ...pair.split(' '), { seed_one: String(n + 1) }),
);

test('a chance of the title is that of the semi-final times that of each possible final', () => {
  const site = siteOf([
    fixture('Semi Final', 'ann', 'bea', { seed_one: '1', seed_two: '4' }),
    fixture('Semi Final', 'cat', 'dee', { seed_one: '2', seed_two: '7' }),
  ]);
  const [first, second] = site.archive.matchesIn(1);
  const chance = (meeting) => forecastOf(site.archive, meeting).chanceOne;
  const beats = (two) => chance({ ...first, round: 'Final', two });
  const final = chance(second) * beats(second.one) + (1 - chance(second)) * beats(second.two);

  const { opening, latest, note } = matchListView(site, 1).draws.shown[0].titleRace;
  expect(opening.rows[0].name).toBe('Ann One');
  expect(Math.abs(titleOf(opening.rows[0]) - 100 * chance(first) * final)).toBeLessThan(0.1);
  expect(note).toBeNull();
  expect(latest).toBeNull();
});

test('the figures add up to 100, and say when the pairings ahead are assumed', () => {
  const { opening, note } = raceOf(QUARTERS);
  expect(opening.rows).toHaveLength(8);
  expect(opening.rows.reduce((sum, row) => sum + titleOf(row), 0)).toBeCloseTo(100, 9);
  expect(note).toContain('entered in draw order');
});

test('one semi-final settles who meets in the other', () => {
  const { opening, note } = raceOf([...QUARTERS, fixture('Semi Final', 'ann', 'eve')]);
  expect(opening.rows).toHaveLength(6);
  expect(note).toBeNull();
});

test('a beaten player drops out, which makes the figures a spoiler', () => {
  const race = raceOf([win('Semi Final', 'bea', 'ann'), fixture('Semi Final', 'cat', 'dee')]);
  expect(race.latest.rows.map(({ name }) => name)).not.toContain('Ann One');
  expect(race.opening).toBeNull();
});

test.each([
  ['a match is missing', QUARTERS.slice(1), 'does not name every player'],
  [
    'a player is in two matches',
    [fixture('Semi Final', 'ann', 'bea'), fixture('Semi Final', 'ann', 'cat')],
    'disagree',
  ],
  [
    'a beaten player plays on',
    [win('Semi Final', 'cat', 'ann'), fixture('Final', 'ann', 'bea')],
    'disagree',
  ],
])('there are no figures when %s', (_, sketches, why) => {
  expect(raceOf(sketches)).toMatchObject({ latest: null, note: expect.stringContaining(why) });
});

test('the race ends with the final, and in an old draw that only lacks it', () => {
  const semis = [win('Semi Final', 'ann', 'cat'), win('Semi Final', 'bea', 'dee')];
  expect(raceOf(semis).latest.rows).toHaveLength(2);
  expect(raceOf([...semis, win('Final', 'ann', 'bea')])?.latest ?? null).toBeNull();
  expect(
    raceOf([...semis, win('Final', 'ann', 'bea', { tourn_id: 2 })])?.latest ?? null,
  ).toBeNull();
});
