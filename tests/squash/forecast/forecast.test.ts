import { expect, test } from 'vitest';
import { forecastOf, modelPick, ratingHistory } from '../../../src/squash/forecast/index.ts';
import { archiveOf, fixture, lastMatchOf, tournament, win } from '../../support/archive.ts';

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
  expect(chance('WC', null)).toBe(0.5);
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
