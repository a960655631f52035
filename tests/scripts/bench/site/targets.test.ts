import { expect, test } from 'vitest';
import type { Figures } from '../../../../scripts/bench/site/figures.ts';
import { megabytesUnder } from '../../../../scripts/bench/site/footprint.ts';
import { percentile } from '../../../../scripts/bench/site/measure.ts';
import { targetsTable } from '../../../../scripts/bench/site/targets.ts';

const verdicts = (figures: Figures) =>
  targetsTable(figures)
    .split('\n')
    .slice(2)
    .map((row) => row.split('|').at(-2)?.trim());

const page = {
  page: 'home',
  performance: 99,
  accessibility: 100,
  bestPractices: 100,
  seo: 100,
  layoutShift: 0,
};
/** Each everyday change at its limit, moved by some milliseconds and then scaled. */
const changesAt = (more: number, scale = 1) =>
  Object.fromEntries(
    Object.entries({
      result: 500,
      draw: 1000,
      player: 600,
      article: 600,
      venue: 600,
      about: 600,
      ranking: 600,
      height: 600,
    }).map(([name, ms]) => [name, { ms: (ms + more) / scale, files: 20 }]),
  );
const ROWS = 36;
const JUST_MET = {
  changes: changesAt(0),
  smallChanges: changesAt(0.01, 1.5),
  starterPublish: 5000,
  scriptKilobytes: { '/': 20, '/search': 90 },
  peakMegabytes: 650,
  footprint: { peakMegabytes: 650, diskMegabytes: 1024 },
  starterFootprint: { peakMegabytes: 614, diskMegabytes: 50 },
  firstPublish: 30_000,
  opening: 10_000,
  oldestCorrection: { ms: 5999, files: 900 },
  saveAfterRestart: 3000,
  saveP95: 1000,
  starterSaveP95: 500,
  hugo: { pages: 1000, buildMs: 6000, editMs: 30_000 },
  eleventy: { pages: 1000, buildMs: 15_000, editMs: 29_000 },
  build: { pages: 1000, ms: 22_500, peakMegabytes: 1023 },
  quarterBuild: { pages: 250, ms: 4500, peakMegabytes: 300 },
  restart: 1999,
  apiP95: { getMatch: 1, getMatches: 19 },
  lighthouse: [page],
};

test('figures at their limits hold', () => {
  expect(verdicts(JUST_MET)).toEqual(Array(ROWS).fill('yes'));
});

test('figures just past their limits do not', () => {
  const missed = {
    ...JUST_MET,
    changes: changesAt(1),
    starterPublish: 5001,
    scriptKilobytes: { '/': 1, '/record': 20.1, '/search': 90.1 },
    peakMegabytes: 651,
    footprint: { peakMegabytes: 651, diskMegabytes: 1025 },
    starterFootprint: { peakMegabytes: 615, diskMegabytes: 50 },
    firstPublish: 30_001,
    opening: 10_001,
    oldestCorrection: { ms: 6000, files: 900 },
    saveAfterRestart: 3001,
    saveP95: 1001,
    build: { pages: 1000, ms: 22_501, peakMegabytes: 1024 },
    restart: 2000,
    apiP95: { getMatch: 1, getMatches: 20 },
    lighthouse: [page, { ...page, layoutShift: 0.001 }],
  };
  expect(verdicts(missed)).toEqual(Array(ROWS).fill('**no**'));
});

test('what was not measured gets no verdict, nor does a race with its rival missing', () => {
  expect(verdicts({})).toEqual(Array(ROWS).fill('?'));
  expect(verdicts({ ...JUST_MET, hugo: undefined }).filter((each) => each === '?')).toHaveLength(2);
});

test('the 95th percentile of forty values is the third largest', () => {
  expect(
    percentile(
      Array.from({ length: 40 }, (_, at) => 40 - at),
      95,
    ),
  ).toBe(38);
});

test("a server's memory counts its children and theirs, and no one else", () => {
  const table = '  1  0 9999\n 12 11 3072\n 10  1 1024\n 11 10 2048\n 13  1 9999\n';
  expect(megabytesUnder(10, table)).toBe(6);
});
