import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { playerView } from '../../../src/views/players/player.ts';
import { previewView } from '../../../src/views/preview/preview.ts';
import { ratingsView } from '../../../src/views/ratings/ratings.ts';
import { fixture, siteOf, tournament } from '../../support/archive.ts';
import { RANDOM_SETTING, randomMatches } from '../../support/random-archive.ts';

const PLAYERS = ['ann', 'bea', 'cat', 'dee', 'eve', 'fay'];
const RUNS = { seed: 12, numRuns: 60 };
const falling = (values: number[]) => values.toSorted((a, b) => b - a);

test('a rating is the same on her page, in the list and in her next preview', async () => {
  let compared = 0;
  const nextDay = fc.constantFrom('2022-07-20', '2023-02-01', '2031-06-10');
  await fc.assert(
    fc.property(randomMatches, nextDay, (sketches, end_date) => {
      const next = [0, 2, 4].map((n) =>
        fixture('Quarter Final', PLAYERS[n]!, PLAYERS[n + 1]!, {
          id: 100 + n,
          tourn_id: 9,
          seed_one: `${n + 1}`,
        }),
      );
      const tournaments = [...RANDOM_SETTING.tournaments, tournament(9, { end_date })];
      const site = siteOf([...sketches, ...next], { tournaments });
      const rows = ratingsView(site).ratings[0]?.rows ?? [];
      const points = rows.map(({ figures }) => Number(figures[0]));
      expect(points).toEqual(falling(points));

      for (const { url, figures } of rows) {
        const own = playerView(site, url!.split('/').at(-1)!)!.rating.shown!;
        expect(figures[0]).toBe(`${own.points}`);
      }
      for (const { id, id_name_one, id_name_two } of next) {
        const own = [id_name_one, id_name_two].map((each) => playerView(site, each)!.rating.shown);
        const row = previewView(site, id!)!.tape.find(({ label }) => label === 'Rating');
        if (row) expect(own).not.toContain(null);
        for (const [side, { text, note }] of row?.cells.entries() ?? []) {
          const { points, basis } = own[side]!;
          expect([text, note]).toEqual([`${points}`, /as of (.*),/.exec(basis)![1]]);
          compared++;
        }
      }
    }),
    RUNS,
  );
  expect(compared).toBeGreaterThan(100);
}, 30_000);

test('a chart stays in its frame, ends on her rating, and states its true peak', async () => {
  let charts = 0;
  await fc.assert(
    fc.property(randomMatches, (sketches) => {
      const site = siteOf(sketches, RANDOM_SETTING);
      for (const id of PLAYERS) {
        const rating = playerView(site, id)?.rating.shown;
        if (!rating?.chart) continue;
        const { line, band, levels, years, endsAt, summary } = rating.chart;
        const drawn = `${line} ${band}`.split(/[ ,]/).map(Number);
        const ticks = [...levels, ...years].map(({ at }) => at);
        expect([...drawn, ...ticks].filter((at) => !(at >= 0 && at <= 100))).toEqual([]);

        // Read off the chart's own axis, which is drawn to a thousandth of its height.
        const [bottom, top] = [Number(levels[0]!.label), Number(levels.at(-1)!.label)];
        const expectDrawnAt = (y: number, points: number) =>
          expect(Math.abs(top - (y * (top - bottom)) / 100 - points)).toBeLessThan(
            (top - bottom) / 1000,
          );
        const stated = [...summary.matchAll(/(\d+) in /g)].map(([, points]) => Number(points));
        const heights = line.split(' ').map((point) => Number(point.split(',')[1]));
        expect(stated[1]).toBe(rating.points);
        expectDrawnAt(endsAt, rating.points);
        expectDrawnAt(Math.min(...heights), Math.max(...stated));
        if (summary.includes('peak'))
          expect(stated[2]).toBeGreaterThan(Math.max(stated[0]!, stated[1]!));
        charts++;
      }
    }),
    RUNS,
  );
  expect(charts).toBeGreaterThan(100);
}, 30_000);
