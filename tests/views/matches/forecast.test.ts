import { expect, test } from 'vitest';
import { wholePercent } from '../../../src/squash/text/wording.ts';
import { forecastView } from '../../../src/views/matches/forecast.ts';
import { denseRow } from '../../../src/views/matches/match-row.ts';
import { fixture, siteOf, lastMatchOf, win } from '../../support/archive.ts';

const ROUNDS = ['Quarter Final', 'Semi Final', 'Final'];
const SIX_WINS = [1, 2].flatMap((tourn_id) =>
  ROUNDS.map((round) => win(round, 'ann', 'bea', { tourn_id })),
);

test.each([
  [[], 'bea', 3, 'no earlier full match for either player'],
  [
    SIX_WINS.slice(0, 1),
    'cat',
    2,
    'only one earlier full match for Ann One and no earlier full match for Cat',
  ],
  [SIX_WINS.slice(0, 1), 'bea', 2, 'has only one earlier full match for each player'],
  [SIX_WINS, 'bea', 5, 'has no result for either player in the year before'],
  [SIX_WINS, 'cat', 5, 'no result for Ann One in the year before'],
])('a forecast says when it rests on little (%#)', (earlier, opponent, tourn_id, words) => {
  const { archive, match } = lastMatchOf([
    ...earlier,
    fixture('Final', 'ann', opponent, { tourn_id }),
  ]);
  expect(forecastView(archive, match)?.caveat).toContain(words);
});

test.each([
  ['bea', 'The model prefers Ann One'],
  ['ann', null],
  [null, null],
])('beside a pick of %s, a list says of the model: %s', (winner, secondOpinion) => {
  const pick = winner && { predictionString: winner, pick: { winner, games: null, made_at: null } };
  const site = siteOf([
    ...SIX_WINS,
    fixture('Final', 'ann', 'bea', { id: 99, tourn_id: 3, ...pick }),
  ]);
  expect(denseRow(site, site.archive.matches.get(99)!)).toMatchObject({
    secondOpinion,
    modelPick: winner === 'ann' ? null : { name: 'Ann One' },
  });
});

test('no chance is shown as certain', () => {
  expect([0.001, 0.5, 0.998].map(wholePercent)).toEqual([1, 50, 99]);
});
