import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fits, readFilter } from '../../../src/site/career-filter.ts';
import { playerView } from '../../../src/views/players/player.ts';
import { siteOf, tournament, win } from '../../support/archive.ts';
import { RANDOM_SETTING, randomMatches } from '../../support/random-archive.ts';

const CAREER = [
  win('Semi Final', 'ann', 'cat', { rank_two: 11 }),
  win('Final', 'ann', 'bea', { rank_one: 1, rank_two: 10 }),
  win('Semi Final', 'ann', 'dee', { tourn_id: 2 }),
  win('Final', 'ann', 'cat', { tourn_id: 2, status: 'walkover', rank_two: 2 }),
  win('Final', 'bea', 'ann', { tourn_id: 3, status: 'retired', rank_two: 3 }),
  win('Final', 'ann', 'eve', { tourn_id: 4 }),
];
const tournaments = [
  tournament(1, { tier: 'Challenger 10' }),
  tournament(2, { tier: 'Platinum' }),
  tournament(3, { tier: 'Platinum', end_date: '2022-12-01' }),
];

const asText = ({ title, note, headings, rows }) => [
  title,
  note,
  headings.join(' | '),
  ...rows.map(({ label, cells }) => [label, ...cells.map(({ text }) => text)].join(' | ')),
];

test('her record is split by season, tier and rank, and says how much of it each split holds', () => {
  expect(playerView(siteOf(CAREER, { tournaments }), 'ann').splits.shown.map(asText)).toEqual([
    [
      'Seasons',
      'Matches covered here since 2021, by calendar year.',
      'Year | Won–lost | Won | v top 10 | Finals | Titles',
      '2024 | 1–0 | 100% | – | 1 | 1',
      '2022 | 1–1 | 50% | 0–1 | 2 | 1',
      '2021 | 2–0 | 100% | 1–0 | 1 | 1',
    ],
    [
      'By tier',
      'The tier is known for 4 of the 5 matches covered here since 2021.',
      'Tier | Won–lost | Won | Finals | Titles',
      'Platinum | 1–1 | 50% | 2 | 1',
      'Challenger | 2–0 | 100% | 1 | 1',
    ],
    [
      'Against the top ten',
      'The opponent’s rank is known for 3 of the 5 matches covered here since 2021.',
      'Rank on the day | Won–lost | Won',
      'Top 5 | 0–1 | 0%',
      'Top 10 | 1–1 | 50%',
      'Top 20 | 2–1 | 67%',
      'Top 50 | 2–1 | 67%',
    ],
  ]);
});

test('titles go by tier, the highest first, however old', () => {
  expect(playerView(siteOf(CAREER, { tournaments }), 'ann').titles.shown.tiers).toMatchObject([
    { level: 'Platinum', lines: [{ detail: 'Jun 2022 · v Cat Three' }] },
    { level: 'Challenger', lines: [{ detail: 'Challenger 10 · Jun 2021 · v Bea Two' }] },
    { level: null, lines: [{ text: 'Open 4' }] },
  ]);
});

test('with no tiers and no ranks, neither is offered', () => {
  const { splits, filters } = playerView(siteOf([win('Final', 'ann', 'bea')]), 'ann');
  expect(splits.shown.map(({ title }) => title)).toEqual(['Seasons']);
  expect(filters.map(({ choices }) => choices.length)).toEqual([1, 0, 0, 4]);
});

test('every figure is a recount of the rows that its link opens, on both sides of the switch', async () => {
  const tiers = ['World Championship', 'Gold', null];
  const setting = {
    tournaments: RANDOM_SETTING.tournaments.map((each, at) => ({ ...each, tier: tiers[at % 3] })),
    venue_days: { 6: '2022-07-09' },
  };
  let recounted = 0;
  await fc.assert(
    fc.property(randomMatches, (sketches) => {
      const ranked = sketches.map((each, at) => ({ ...each, rank_two: at % 4 ? at : null }));
      const view = playerView(siteOf(ranked, setting), 'ann');
      for (const side of view ? ['shown', 'hidden'] : []) {
        const rows = [...view.latest[side], ...view.results].flatMap((event) =>
          event.rows.map((row) => ({ ...event, ...row })),
        );
        const cells = view.splits[side].flatMap((table) => table.rows.flatMap((row) => row.cells));
        const figures = view.figures.map(({ value, opens }) => ({ text: value[side], opens }));
        for (const { text, opens } of [...cells, ...figures].filter((each) => each.opens)) {
          const opened = rows.filter((row) => fits(row, readFilter(opens)));
          const played = opened.filter(({ won, score }) => won !== null && score !== 'walkover');
          const wins = played.filter(({ won }) => won).length;
          const isRecord = text.includes('–');
          expect(text, opens).toBe(
            isRecord ? `${wins}–${played.length - wins}` : `${opened.length}`,
          );
          recounted++;
        }
      }
    }),
    { seed: 23, numRuns: 40 },
  );
  expect(recounted).toBeGreaterThan(500);
});
