import { expect, test } from 'vitest';
import {
  forecastOf,
  modelPick,
  portableRating,
  ratingHistory,
} from '../../../src/squash/forecast/index.ts';
import { ratingOn } from '../../../src/squash/forecast/shown-rating.ts';
import { archiveOf, fixture, lastMatchOf, tournament, win } from '../../support/archive.ts';
import { withRankings } from '../../support/ranked-archive.ts';

function forecastAfter(...args: Parameters<typeof lastMatchOf>) {
  const { archive, match } = lastMatchOf(...args);
  return forecastOf(archive, match);
}
const REMATCH = fixture('Final', 'ann', 'bea', { tourn_id: 2 });
const chanceAfter = (more: object) =>
  forecastAfter([win('Final', 'ann', 'bea', more), REMATCH]).chanceOne;

test('two strangers are even, and the model picks neither', () => {
  const { archive, match } = lastMatchOf([REMATCH]);
  expect(forecastOf(archive, match).chanceOne).toBe(0.5);
  expect(modelPick(match, forecastOf(archive, match))).toBeNull();
});

test('with no history, the higher seed is the favourite', () => {
  const chance = (seed_one: string, seed_two: string | null) =>
    forecastAfter([{ ...REMATCH, seed_one, seed_two }]).chanceOne;
  expect(chance('1', '9/16')).toBeGreaterThan(chance('4', '5'));
  expect(chance('4', '5')).toBeGreaterThan(0.5);
  expect(chance('Q', null)).toBeLessThan(0.5);
});

test('a rout counts for more than a narrow win', () => {
  const narrow = chanceAfter({ score: '11-9, 11-9, 11-9' });
  expect(chanceAfter({ score: '11-2, 11-2, 11-2' })).toBeGreaterThan(narrow);
  expect(narrow).toBeGreaterThan(0.5);
});

test.each([{ status: 'walkover' }, { status: 'retired', score: '11-2' }, { score: '11-2, 0-25' }])(
  'a result such as %o moves no rating',
  (result) => expect(chanceAfter(result)).toBe(0.5),
);

test("the women's results say nothing of the men's draw", () => {
  const matches = [win('Final', 'ann', 'bea'), { ...REMATCH, draw: 'men' as const }];
  expect(forecastAfter(matches).chanceOne).toBe(0.5);
});

test('an old result says less than a recent one', () => {
  const later = forecastAfter([win('Final', 'ann', 'bea'), { ...REMATCH, tourn_id: 9 }]);
  expect(later.chanceOne).toBeLessThan(chanceAfter({}));
  expect(later.daysAway[0]).toBeGreaterThan(7 * 365);
});

test('best of three has four scores, and gives the underdog more hope', () => {
  const draws = { women: { format: '8' as const, groups: [], best_of: { Final: 3 as const } } };
  const short = forecastAfter([win('Final', 'ann', 'bea'), REMATCH], {
    tournaments: [tournament(2, { draws })],
  });
  expect(short.scores.map(({ games }) => games.join('-'))).toEqual(['2-0', '2-1', '1-2', '0-2']);
  expect(short.chanceOne).toBeLessThan(chanceAfter({}));
});

test('a player has one rating for each tournament played', () => {
  const archive = archiveOf([
    win('Semi Final', 'ann', 'cat'),
    win('Final', 'ann', 'bea'),
    win('Final', 'bea', 'ann', { tourn_id: 2 }),
  ]);
  expect(ratingHistory(archive, 'ann')).toMatchObject([
    { tournamentId: 1, matches: 2 },
    { tournamentId: 2, matches: 3 },
  ]);
});

const list = (date: string, ...ranks: [string, number][]) => ({
  draw: 'women' as const,
  date,
  entries: ranks.map(([playerId, rank]) => ({ playerId, rank, points: null })),
});

test('a seed stays in the rating, where a later draw with no seeds finds it', () => {
  const { reasons, chanceOne } = forecastAfter([
    win('Semi Final', 'ann', 'cat', { seed_one: '1' }),
    win('Semi Final', 'bea', 'dee', { seed_one: '8' }),
    REMATCH,
  ]);
  expect(chanceOne).toBeGreaterThan(0.55);
  expect(reasons.standing).toBe(0);
});

test('a result teaches about those who were beaten before it', () => {
  const semis = [win('Semi Final', 'ann', 'cat'), win('Semi Final', 'bea', 'dee')];
  const archive = archiveOf([...semis, win('Final', 'ann', 'bea')]);
  expect(ratingOn(archive, 'cat')!.points).toBeGreaterThan(ratingOn(archive, 'dee')!.points);
});

test('a world rank is evidence from its list’s day, and a typed one wins', () => {
  const chance = (date: string, more = {}) => {
    const { archive, match } = lastMatchOf([{ ...REMATCH, ...more }]);
    const ranked = withRankings(archive, [list(date, ['ann', 2], ['bea', 40])]);
    return forecastOf(ranked, match).chanceOne;
  };
  expect(chance('2022-05-01')).toBeGreaterThan(0.8);
  expect(chance('2022-06-11')).toBe(0.5);
  expect(chance('2022-05-01', { rank_one: 90 })).toBeLessThan(0.5);
});

test('the level of the rankings lasts, so players of different draws can be compared', () => {
  const archive = archiveOf([
    win('Final', 'ann', 'bea', { rank_one: 1, rank_two: 4 }),
    win('Final', 'cat', 'dee', { tourn_id: 2, rank_one: 100, rank_two: 400 }),
  ]);
  expect(ratingOn(archive, 'bea')!.points).toBeGreaterThan(ratingOn(archive, 'cat')!.points + 100);
});

test('improvement stops at half a year', () => {
  const archive = archiveOf([win('Final', 'ann', 'bea')]);
  const strengthOn = (day: string) => portableRating(archive, 'ann', day)!.strength;
  expect(strengthOn('2022-01-01')).toBeGreaterThan(strengthOn('2021-07-01'));
  expect(strengthOn('2026-01-01')).toBe(strengthOn('2022-01-01'));
});

/** Ann and then Cat win a final as top seed, in events of these tiers, and then meet. */
function afterTwoFinals(...tiers: (string | null)[]) {
  const seeds = { seed_one: '1', seed_two: '2' };
  return forecastAfter(
    [
      win('Final', 'ann', 'bea', seeds),
      win('Final', 'cat', 'dee', { ...seeds, tourn_id: 2 }),
      fixture('Final', 'ann', 'cat', { tourn_id: 3 }),
    ],
    { tournaments: tiers.map((tier, at) => tournament(at + 1, { tier })) },
  );
}

test('tiers compare the players of draws that share nobody', () => {
  expect(afterTwoFinals(null, null).chanceOne).toBeCloseTo(0.5, 1);
  expect(afterTwoFinals('Platinum', 'Challenger 5').chanceOne).toBeGreaterThan(0.85);
  expect(afterTwoFinals('Challenger 5', 'Platinum').chanceOne).toBeLessThan(0.15);
});

test.each([
  [null, 'Platinum'],
  ['Platinum', null],
  ['Invitational', 'Exhibition'],
])('tiers of %s and %s have nothing to be compared with, and move no rating', (...tiers) => {
  expect(afterTwoFinals(...tiers)).toEqual(afterTwoFinals(null, null));
});

test('a rating counts a tournament from the day after it, and then stands', () => {
  const archive = archiveOf([win('Final', 'ann', 'bea')]);
  expect(ratingOn(archive, 'ann', '2021-06-10')).toBeNull();
  expect(ratingOn(archive, 'ann', '2021-06-11')).toMatchObject({ asOf: '2021-06-10', matches: 1 });
  expect(ratingOn(archive, 'ann', '2030-01-01')).toEqual(ratingOn(archive, 'ann', '2021-06-11'));
});

test('between newcomers, the whole lead is put down to seeds', () => {
  const { reasons } = forecastAfter([{ ...REMATCH, seed_one: '1', seed_two: '8' }]);
  expect(reasons).toEqual({
    results: expect.closeTo(0),
    standing: expect.any(Number),
    timeAway: 0,
  });
  expect(reasons.standing).toBeGreaterThan(100);
});
