import { expect, test } from 'vitest';
import { backtest } from '../../../../src/squash/forecast/backtest/backtest.ts';
import { higherSeed, plainElo } from '../../../../src/squash/forecast/backtest/baselines.ts';
import { measuresOf, tenthsOf } from '../../../../src/squash/forecast/backtest/measures.ts';
import { playedOut } from '../../../../src/squash/forecast/backtest/played-out.ts';
import { archiveOf, fixture, tournament, win } from '../../../support/archive.ts';

const trials = [
  { chance: 0.8, won: true },
  { chance: 0.8, won: false },
  { chance: 0.5, won: true },
  { chance: 0.1, won: false },
];

test('the measures follow their definitions, and an even forecast scores half', () => {
  expect(measuresOf(trials)).toEqual({
    accuracy: 2.5 / 4,
    brier: expect.closeTo((0.04 + 0.64 + 0.25 + 0.01) / 4, 10),
    logLoss: expect.closeTo(-Math.log(0.8 * 0.2 * 0.5 * 0.9) / 4, 10),
  });
});

test('each forecast falls in one tenth, and certainty in the last', () => {
  expect(tenthsOf([{ chance: 1, won: true }, ...trials])).toEqual([
    { index: 1, matches: 1, meanChance: 0.1, shareWon: 0 },
    { index: 5, matches: 1, meanChance: 0.5, shareWon: 1 },
    { index: 8, matches: 2, meanChance: 0.8, shareWon: 0.5 },
    { index: 9, matches: 1, meanChance: 1, shareWon: 1 },
  ]);
});

test('Elo forecasts before it learns, and moves two equals 100 points apart', () => {
  const archive = archiveOf([
    win('Final', 'bea', 'ann'),
    win('Final', 'ann', 'bea', { tourn_id: 2 }),
  ]);
  expect(playedOut(archive).map(plainElo())).toEqual([0.5, expect.closeTo(0.3599, 4)]);
});

test('the higher seed stays the pick after upsets, and equal seeds are even', () => {
  const archive = archiveOf([
    win('Final', 'ann', 'bea', { seed_one: 'WC', seed_two: '9/16' }),
    win('Final', 'bea', 'ann', { tourn_id: 2, seed_one: '2', seed_two: '10' }),
    win('Final', 'ann', 'bea', { tourn_id: 3 }),
  ]);
  expect(playedOut(archive).map(higherSeed())).toEqual([expect.closeTo(1 / 3, 10), 0.51, 0.5]);
});

test('only matches played out are scored', () => {
  const archive = archiveOf([
    win('Quarter Final', 'ann', 'eve'),
    win('Semi Final', 'ann', 'cat', { status: 'walkover' }),
    win('Semi Final', 'bea', 'dee', { status: 'retired' }),
    fixture('Final', 'ann', 'bea'),
  ]);
  expect(backtest(archive)?.whole.matches).toBe(1);
});

test('years before the range are learnt from, but not scored', () => {
  const archive = archiveOf([1, 2, 3].map((tourn_id) => win('Final', 'ann', 'bea', { tourn_id })));
  expect(backtest(archive, { from: 2022, to: 2022 })?.years).toMatchObject([
    { from: 2022, to: 2022, matches: 1, model: { accuracy: 1 }, elo: { accuracy: 1 } },
  ]);
  expect(backtest(archive, { to: 2021 })?.whole.model.accuracy).toBe(0.5);
  expect(backtest(archive, { from: 2024 })).toBeNull();
});

test("only the fitted draw's fitted years are marked", () => {
  const tournaments = [2013, 2014, 2015].map((year, index) =>
    tournament(index + 1, { end_date: `${year}-06-10` }),
  );
  const matches = [
    win('Final', 'max', 'ned', { draw: 'men' }),
    win('Final', 'ann', 'bea', { tourn_id: 2 }),
    win('Final', 'ann', 'bea', { tourn_id: 3 }),
  ];
  const years = backtest(archiveOf(matches, { tournaments }))?.years;
  expect(years?.map(({ isFitted }) => isFitted)).toEqual([false, true, false]);
});
