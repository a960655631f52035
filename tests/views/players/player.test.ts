import { expect, test } from 'vitest';
import { PLAYER, playerView } from '../../../src/views/players/player.ts';
import { previewView } from '../../../src/views/preview/preview.ts';
import { playersView } from '../../../src/views/players/players.ts';

import { fixture, player, SCORES, siteOf, tournament, win } from '../../support/archive.ts';

const CAREER = [
  fixture('Quarter Final', 'ann', 'eve'),
  win('Semi Final', 'ann', 'cat', { status: 'walkover', country_one: 'WAL' }),
  win('Final', 'ann', 'bea', { summary: 'Close.' }),
  win('Semi Final', 'bea', 'ann', { tourn_id: 2, score: SCORES['3-1'] }),
  fixture('Semi Final', 'ann', 'dee', { tourn_id: 3, date_time: '2023-06-09 18:00:00' }),
];

test('a player’s page has her titles, rivals, previews and next match', () => {
  expect(playerView(siteOf(CAREER, { venue_days: { 2: '2022-06-10' } }), 'ann')).toMatchObject({
    details: 'Women’s tour · Wales',
    figures: [
      { label: 'Won–lost', value: { shown: '1–1', hidden: '1–0' } },
      { label: 'Titles', value: { shown: '1', hidden: '1' } },
    ],
    hasSwitch: true,
    form: { shown: [{ won: true }, { won: false }], hidden: [{ won: true }] },
    titles: {
      hidden: { tiers: [{ lines: [{ text: 'Open 1', detail: 'Jun 2021 · v Bea Two' }] }] },
    },
    writing: { hidden: [{ text: 'v Bea Two' }] },
    next: {
      shown: [
        { text: 'v Dee Four', detail: 'Open 3 · Semi-final · Fri 9 Jun, 18:00 at the venue' },
      ],
    },
  });
});

test('with nothing fresh, her whole career shows', () => {
  const view = playerView(siteOf(CAREER), 'ann')!;
  expect(view.hasSwitch).toBe(false);
  expect(view.results.flatMap(({ rows }) => rows).filter(({ isFresh }) => isFresh)).toEqual([]);
  expect(view.rivals).toMatchObject([
    { url: '/players/bea', compareUrl: '/compare?a=ann&b=bea', score: { hidden: '1–1' } },
  ]);
});

test('a fresh run hides its scores, its final, its title and its rating', () => {
  const run = ['Semi Final', 'Final'].map((round, n) =>
    win(round, 'ann', ['cat', 'dee'][n]!, { tourn_id: 2 }),
  );
  const past = [win('Final', 'bea', 'ann')];
  const view = playerView(siteOf([...past, ...run], { venue_days: { 2: '2022-06-11' } }), 'ann')!;
  const rows = view.latest.hidden.flatMap(({ rows }) => rows).filter(({ won }) => won !== null);
  expect(rows).toMatchObject([{ round: 'Semi-final', isFresh: true }]);
  expect(view.titles).toMatchObject({
    shown: { tiers: [{ lines: [{ text: 'Open 2' }] }] },
    hidden: { tiers: [] },
  });
  expect(view.rating.hidden).toEqual(playerView(siteOf(past), 'ann')!.rating.shown);
  expect(view.rating.shown).not.toEqual(view.rating.hidden);
});

test('results are grouped by tournament, newest first, and scored from her side', () => {
  expect(playerView(siteOf(CAREER), 'ann')?.results).toMatchObject([
    { name: 'Open 2', rows: [{ won: false, score: '8-11, 11-9, 4-11, 6-11' }] },
    {
      name: 'Open 1',
      rows: [
        { round: 'Final', won: true, score: SCORES['3-0'] },
        { won: true, score: 'walkover' },
        { won: null, score: 'no result recorded' },
      ],
    },
  ]);
});

test('the rating chart stays in its box, and needs two tournaments', () => {
  const { line, years, summary } = playerView(siteOf(CAREER), 'ann').rating.shown.chart;
  const figures = line.split(/[ ,]/).map(Number);
  expect(figures.filter((each) => each >= 0 && each <= 100)).toHaveLength(4);
  expect(years).toEqual([{ label: '2022', at: 56.2 }]);
  expect(summary).toMatch(/^From \d+ in Jun 2021 to \d+ in Jun 2022\.$/);
  expect(playerView(siteOf(CAREER.slice(0, 3)), 'ann').rating.shown.chart).toBeNull();
});

test('a later result of her next opponent changes nothing on her page', () => {
  const other = win('Quarter Final', 'dee', 'bea', { tourn_id: 3 });
  expect(playerView(siteOf([...CAREER, other]), 'ann')).toEqual(playerView(siteOf(CAREER), 'ann'));
});

test('a player with no published match has no page and is in no index', () => {
  const site = siteOf(CAREER, { players: [player('fay')] });
  expect(playerView(site, 'fay')).toBeNull();
  expect(JSON.stringify([PLAYER.addresses(site), playersView(site)])).not.toContain('fay');
});

test('the index files an accented name under its plain letter', () => {
  const site = siteOf([win('Final', 'ann', 'eve')], {
    players: [player('eve', { name: 'Ève Five' })],
  });
  expect(playersView(site).draws).toMatchObject([
    { id: 'women', letters: [{ letter: 'A' }, { letter: 'E', id: 'women-e' }] },
  ]);
});

const list = (date: string, ranks: Record<string, number>) => ({
  draw: 'women' as const,
  date,
  entries: Object.entries(ranks).map(([id_name, rank]) => ({ id_name, rank })),
});
const rankings = [
  list('2021-05-01', { bea: 2, ann: 5, cat: 9 }),
  list('2023-06-01', { dee: 3, ann: 8 }),
];
const figuresOf = (site) =>
  playerView(site, 'ann').figures.map(({ label, value, note }) => [label, value.shown, note]);

test('her rank and age each state their day, and best wins go by the rank of the time', () => {
  const site = siteOf(CAREER, { rankings, players: [player('ann', { born: '2000-06-10' })] });
  expect(figuresOf(site).slice(0, 3)).toEqual([
    ['World rank', '8', 'on 1 Jun 2023'],
    ['Best rank', '5', 'on 1 May 2021'],
    ['Age', '22', 'on 9 Jun 2023'],
  ]);
  expect(playerView(site, 'ann').bestWins.shown.lines).toMatchObject([
    { text: 'v Bea Two', detail: 'World No 2 · Open 1 · Jun 2021' },
  ]);
});

test('a rank typed on a match wins on its preview, its row and her page', () => {
  const site = siteOf([...CAREER.slice(0, -1), { ...CAREER.at(-1), rank_one: 7 }], { rankings });
  const ranks = (id: number) => previewView(site, id).match.players.map(({ rank }) => rank);
  expect([ranks(3), ranks(4), ranks(5)]).toEqual([
    [5, 2],
    [null, null],
    [7, 3],
  ]);
  expect(previewView(site, 5).contenders[1].details).toContain('World No 3');
  expect(figuresOf(site)[0]).toEqual(['World rank', '7', 'on 9 Jun 2023']);
});

test('a rival’s score includes the earlier record, which can make a rival by itself', () => {
  const earlier_records = [
    { opponent: 'bea', wins: 3, losses: 0 },
    { opponent: 'dee', wins: 2, losses: 6 },
  ];
  const site = siteOf(CAREER, { players: [player('ann', { earlier_records })] });
  expect(playerView(site, 'ann').rivals).toMatchObject([
    { name: 'Dee Four', score: { shown: '2–6' }, share: { shown: 25 } },
    { score: { shown: '4–1', hidden: '4–1' }, earlier: 'Includes 3–0 before this archive' },
  ]);
});

test('a player who is only in a stored draw has a page that says what is next', () => {
  const places = [{ id_name: 'fay', seed: '1' }, 'bye', { id_name: 'ann' }, { id_name: 'bea' }];
  const site = siteOf([fixture('Semi Final', 'ann', 'bea')], {
    players: [player('fay')],
    tournaments: [
      tournament(1, { draws: { women: { format: '8', groups: [], best_of: {}, places } } }),
    ],
  });
  expect(PLAYER.addresses(site)).toContain('/players/fay');
  expect(playerView(site, 'fay')).toMatchObject({
    figures: [],
    rating: { shown: null },
    next: {
      hidden: [{ text: 'Open 1', detail: 'Seed 1 · Opponent to be decided · June 2021' }],
    },
  });
  expect(playerView(site, 'ann')).toMatchObject({
    figures: [],
    next: { hidden: [{ text: 'v Bea Two' }] },
  });
});
