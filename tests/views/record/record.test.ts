import { expect, test } from 'vitest';
import { calibration } from '../../../src/squash/picks/tally.ts';
import { picksByVerdict, recordView } from '../../../src/views/record/record.ts';
import { fixture, siteOf, win } from '../../support/archive.ts';

const picked = (winner: string, loser: string, games: string | null, at = '2020-01-01') => ({
  pick: { winner, games, made_at: at },
  pick_log: {
    changes: [{ at, pick: { winner, loser, games } }],
    frozen_at: '2020-06-01',
    result_at: '2020-06-01',
    imported: false,
  },
});
const seeded = { seed_one: '1', seed_two: '2' };

test('all three are scored on the picks that count, and equal seeds earn a half', () => {
  const view = recordView(
    siteOf([
      win('Semi Final', 'ann', 'bea', { ...seeded, ...picked('ann', 'bea', '3-0') }),
      win('Semi Final', 'cat', 'dee', picked('dee', 'cat', '3-0')),
      win('Final', 'ann', 'cat', { ...seeded, ...picked('ann', 'cat', '3-0', '2020-07-01') }),
      win('Semi Final', 'ann', 'bea', {
        tourn_id: 2,
        status: 'retired',
        ...picked('ann', 'bea', null),
      }),
      win('Final', 'ann', 'eve', { tourn_id: 2, ...seeded, ...picked('ann', 'eve', '3-1') }),
    ]),
  );
  expect(view.picks?.overall).toMatchObject([
    { picker: 'Our picks', right: '2 of 3', percent: 67, exact: 1 },
    { picker: 'The model', right: '2½ of 3' },
    { picker: 'Higher seed', right: '2½ of 3', exact: null },
  ]);
  expect(view.picks?.years.map(({ label, scores }) => [label, scores[0]?.right])).toEqual([
    ['2022', '1 of 1'],
    ['2021', '1 of 2'],
  ]);
  expect(view.picks?.tournaments.map(({ label }) => label)).toEqual(['Open 2 2022', 'Open 1 2021']);
  expect(view).toMatchObject({ lateCount: 1, pickCount: 5, imported: null });
  expect(JSON.parse(JSON.stringify(view))).toEqual(view);
});

test('with no picks, the model still meets the seeds', () => {
  const view = recordView(siteOf([win('Final', 'bea', 'ann', seeded)]));
  expect(view).toMatchObject({ picks: null, latest: [], bands: [{ matches: '1', won: 0 }] });
  expect(view.model?.overall.map(({ right }) => right)).toEqual(['0 of 1', '0 of 1']);
});

test('only the latest picks are listed', () => {
  const finals = Array.from({ length: 45 }, (_, index) =>
    fixture('Final', 'ann', 'bea', { tourn_id: index + 1, ...picked('ann', 'bea', null) }),
  );
  const { latest, model } = recordView(siteOf(finals));
  expect([latest.length, latest[0]?.stage, model]).toEqual([40, 'Open 45 · Women’s final', null]);
});

test('calibration compares the wins expected in each tenth with those that came', () => {
  expect(
    calibration([
      { chance: 1, model: 'exact', seed: null },
      { chance: 0.72, model: 'right', seed: null },
      { chance: 0.78, model: 'wrong', seed: null },
      { chance: 0.5, model: null, seed: null },
    ]),
  ).toEqual([
    { from: 70, matches: 2, expected: 1.5, won: 1 },
    { from: 90, matches: 1, expected: 1, won: 1 },
  ]);
});

test('a pick is folded while it has no verdict, or its verdict waits behind the switch', () => {
  const view = recordView(
    siteOf([
      win('Semi Final', 'ann', 'bea', picked('ann', 'bea', null)),
      win('Semi Final', 'cat', 'dee', picked('dee', 'cat', null)),
      fixture('Final', 'ann', 'cat', picked('cat', 'ann', null)),
    ]),
  );
  view.latest.find(({ verdict }) => verdict === 'Wrong')!.isFresh = true;
  const { shown, hidden } = picksByVerdict({ shown: view, hidden: view });
  expect(shown.waiting.map(({ pick }) => pick)).toEqual(['Cat Three']);
  expect(hidden.waiting.map(({ pick }) => pick)).toEqual(['Cat Three', 'Dee Four']);
  expect(hidden.judged).toMatchObject([{ verdict: 'Right' }]);
});
