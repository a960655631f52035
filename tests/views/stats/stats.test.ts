import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ratingBefore } from '../../../src/squash/forecast/shown-rating.ts';
import type { ContestedMatch } from '../../../src/squash/model.ts';
import { currentRun } from '../../../src/squash/players/runs.ts';
import { advanceSite, type Site } from '../../../src/views/site.ts';
import { FEAT } from '../../../src/views/stats/feat.ts';
import { statsView } from '../../../src/views/stats/stats.ts';
import { settle, Watcher } from '../../../src/views/watch.ts';
import { siteOf, snapshotOf, tournament, win, type MatchSketch } from '../../support/archive.ts';
import { RANDOM_SETTING, randomMatches } from '../../support/random-archive.ts';
import { looseEnds } from '../../support/recounts.ts';

const PLAYERS = ['ann', 'bea', 'cat', 'dee', 'eve', 'fay'];
const COMEBACK = '9-11, 10-12, 11-4, 13-11, 11-9';
const TIERS = ['Platinum', 'Challenger 10', null, 'Gold', 'Silver', 'Finals'];
const SETTING = {
  tournaments: RANDOM_SETTING.tournaments.map((each, n) => ({ ...each, tier: TIERS[n] })),
};

const tablesOf = (site: Site, side: 'shown' | 'hidden' = 'shown') =>
  statsView(site, 'women').tours[side][0]?.tables ?? [];
const tableOf = (site: Site, kind: string, side?: 'hidden') =>
  tablesOf(site, side).find((table) => table.kind === kind);
const figuresOf = (site: Site, kind: string, side?: 'hidden') =>
  tableOf(site, kind, side)?.rows.map(({ name, figure }) => [name, figure]) ?? [];
const featAt = (site: Site, url: string) => FEAT.view(site, FEAT.paramsOf(url))!.feats;
const finals = (winner: string, loser: string, from: number, count: number) =>
  Array.from({ length: count }, (_, n) => win('Final', winner, loser, { tourn_id: from + n }));

const winsOf = (site: Site, id: string) =>
  site.archive.careerOf(id).filter((m) => 'winnerId' in m.outcome && m.outcome.winnerId === id);

/** For each count, all of a player's matches that it should cite. */
const COUNTS = {
  titles: (site: Site, id: string) => winsOf(site, id).filter(({ round }) => round === 'Final'),
  bigTitles: (site: Site, id: string) =>
    COUNTS.titles(site, id).filter(({ tournamentId }) => [1, 4, 6].includes(tournamentId)),
  comebacks: (site: Site, id: string) =>
    winsOf(site, id).filter((m) => (m as ContestedMatch).outcome.score === COMEBACK),
  // The longest that any page could have called her current run, on any day.
  runs(site: Site, id: string) {
    const career = site.archive.careerOf(id);
    const runs = winsOf(site, id)
      .filter(({ outcome }) => outcome.status !== 'walkover')
      .map((last) => career.slice(0, career.indexOf(last) + 1))
      .map((part) => currentRun({ archive: site.archive, id, career: part }));
    return runs.sort((a, b) => b.length - a.length).find(({ length }) => length > 2) ?? [];
  },
};

/** For each extreme, a match's figure, or 0 if it has none. */
const MEASURES = {
  longest: (_: Site, { outcome }: ContestedMatch) => outcome.minutes ?? 0,
  upsets({ archive }: Site, match: ContestedMatch) {
    const [winner, loser] = [match.one, match.two]
      .sort(
        (a, b) =>
          +(b.playerId === match.outcome.winnerId) - +(a.playerId === match.outcome.winnerId),
      )
      .map(({ playerId }) => ratingBefore(archive, match, playerId));
    if (!winner || !loser || Math.min(winner.matches, loser.matches) < 10) return 0;
    return loser.points - winner.points >= 50 ? loser.points - winner.points : 0;
  },
};

/** Random results seldom give two players settled ratings that are far apart. */
const UPSET = [...finals('ann', 'bea', 7, 10), ...finals('bea', 'ann', 17, 1)];

test('every figure can be counted again from its matches, and nothing larger is left out', async () => {
  const seen = new Set<string>();
  await fc.assert(
    fc.property(randomMatches, (sketches: MatchSketch[]) => {
      const site = siteOf(sketches, SETTING);
      const { matches } = site.archive;
      const citedBy = (row) =>
        (row.match ? [row] : featAt(site, row.url).shown[0].events.flatMap(({ wins }) => wins)).map(
          ({ url }) => matches.get(+url.split('/')[2]),
        );
      const idsOf = (some) => some.map(({ id }) => id).sort();
      const falling = (figures: number[]) => figures.filter(Boolean).sort((a, b) => b - a);
      const decided = [...matches.values()].filter(({ outcome }) => outcome.status !== 'upcoming');

      for (const { kind, note, rows } of tablesOf(site)) {
        seen.add(kind);
        const year = Math.min(...decided.map(({ when }) => parseInt(when.day)));
        expect(note).toContain(`covered here since ${year}`);
        for (const row of rows) {
          const [id, cited] = [row.name.slice(0, 3).toLowerCase(), citedBy(row)];
          expect(row.place).toBe(1 + rows.filter(({ figure }) => figure > row.figure).length);
          expect(cited.map(({ outcome }) => outcome.winnerId)).toEqual(cited.map(() => id));
          expect(row.figure).toBe(MEASURES[kind]?.(site, cited[0]) ?? cited.length);
          if (kind in COUNTS) expect(idsOf(cited)).toEqual(idsOf(COUNTS[kind](site, id)));
          if (kind === 'runs')
            expect(looseEnds(cited, id, site.archive.careerOf(id)).length).toBeLessThan(2);
          expect(row.detail).not.toMatch(/undefined|NaN|null/);
        }
      }
      const shown = (kind: string) => figuresOf(site, kind).map(([, figure]) => figure);
      for (const [kind, count] of Object.entries(COUNTS))
        expect(shown(kind), kind).toEqual(falling(PLAYERS.map((id) => count(site, id).length)));
      const sound = (decided as ContestedMatch[]).filter(
        ({ outcome }) => outcome.status === 'played' && outcome.score !== '0-25',
      );
      for (const [kind, measure] of Object.entries(MEASURES))
        expect(shown(kind), kind).toEqual(
          falling(sound.map((match) => measure(site, match))).slice(0, 10),
        );
    }),
    { seed: 23, numRuns: 80, examples: [[UPSET]] },
  );
  expect([...seen].sort()).toEqual(Object.keys({ ...COUNTS, ...MEASURES }).sort());
}, 30_000);

test('a streak ends at a defeat, and where a match is missing', () => {
  const run = [...finals('ann', 'bea', 1, 3), ...finals('ann', 'bea', 5, 2)];
  const longest = (between: MatchSketch) => figuresOf(siteOf([...run, between]), 'runs');
  expect(longest(win('Final', 'ann', 'cat', { tourn_id: 4 }))).toEqual([['Ann One', 6]]);
  expect(longest(win('Final', 'cat', 'ann', { tourn_id: 4 }))).toEqual([['Ann One', 3]]);
  expect(longest(win('Semi Final', 'ann', 'cat', { tourn_id: 4 }))).toEqual([['Ann One', 4]]);
});

test.each([
  { minutes: 900, score: COMEBACK },
  { minutes: 181, score: '9-11, 10-12, 11-9, 13-11, 18-16' },
  { minutes: 135, score: '11-5, 11-5, 11-5' },
  { minutes: 100, score: '11-4, 11-9, 11-5, 0-25' },
  { minutes: 100, score: '' },
  { minutes: 100, score: '9-11, 9-11, 11-9, 11-9, 5-2', status: 'retired' as const },
])('$minutes minutes for "$score" is not the longest match', (slip) => {
  const record = { minutes: 170, score: '11-6, 4-11, 11-6, 7-11, 16-14' };
  const site = siteOf([win('Semi Final', 'cat', 'dee', slip), win('Final', 'ann', 'bea', record)]);
  expect(figuresOf(site, 'longest')).toEqual([['Ann One', 170]]);
});

test('a score from the loser’s side, or a retirement, is no upset and no comeback', () => {
  const after = (more: Parameters<typeof win>[3]) => {
    const site = siteOf([
      ...UPSET.slice(0, -1),
      win('Final', 'bea', 'ann', { tourn_id: 17, ...more }),
    ]);
    return ['upsets', 'comebacks'].map((kind) => figuresOf(site, kind).length);
  };
  expect(after({ score: COMEBACK })).toEqual([1, 1]);
  expect(after({ score: '5-11, 5-11, 5-11' })).toEqual([0, 0]);
  expect(after({ score: '5-11, 5-11, 1-0', status: 'retired' })).toEqual([0, 0]);
});

test('those who are level share a place, and those with no room are counted', () => {
  const site = siteOf(PLAYERS.map((id, n) => win('Final', id, 'zoe', { tourn_id: 6 - n })));
  const [{ rows, more }] = statsView(site).tours.shown[0]!.tables;
  expect(rows.map(({ place }) => place)).toEqual([1, 1, 1, 1, 1]);
  expect([rows[0].name, more]).toEqual(['Fay Six', 'One more on 1.']);
});

test('with results hidden, a fresh final counts for nothing and a known match has no score', () => {
  const on = (day: number) => ({ date_time: `2021-06-${day} 12:00:00`, score: COMEBACK });
  const site = siteOf(
    [
      win('Semi Final', 'ann', 'cat', { ...on(11), minutes: 80 }),
      win('Final', 'ann', 'bea', { ...on(12), minutes: 90 }),
    ],
    { tournaments: [tournament(1, { end_date: '2021-06-12' })], venue_days: { 1: '2021-06-13' } },
  );
  expect(tableOf(site, 'longest')!.rows.map(({ score }) => score)).toEqual([COMEBACK, COMEBACK]);
  expect(figuresOf(site, 'titles', 'hidden')).toEqual([]);
  expect(FEAT.addresses(site)).not.toContain('/stats/women/titles/ann');
  expect(featAt(site, tableOf(site, 'titles')!.rows[0].url)).toMatchObject({
    shown: [{ name: 'Ann One', events: [{ wins: [{ opponent: 'Bea Two' }] }] }],
    hidden: [],
  });
  expect(figuresOf(site, 'longest', 'hidden')).toEqual([['Ann One', 80]]);
  expect(JSON.stringify(tablesOf(site, 'hidden'))).not.toContain(COMEBACK);
});

test('a new result reads only its own tournament and its two players again', () => {
  const sketches = [...finals('cat', 'dee', 1, 12), ...finals('ann', 'bea', 13, 1)];
  const site = siteOf(sketches);
  // The renderer watches each page, and only then are unchanged values spared.
  const watcher = new Watcher(() => {});
  watcher.run(() => statsView(site));
  const careers = vi.spyOn(site.archive, 'careerOf');
  const events = vi.spyOn(site.archive, 'matchesIn');
  const corrected = { ...win('Final', 'bea', 'ann', { tourn_id: 13 }), id: 13 };
  const changes = { ...snapshotOf([corrected]), players: [], tournaments: [], rankings: undefined };
  advanceSite(site, { ...changes, since: 1 });
  settle();
  const view = watcher.run(() => statsView(site));
  expect(new Set(careers.mock.calls.flat())).toEqual(new Set(['ann', 'bea']));
  expect(new Set(events.mock.calls.map(([id]) => id))).toEqual(new Set([13]));
  expect(view).toEqual(statsView(siteOf([...sketches.slice(0, -1), corrected])));
});

test('the tables do not grow with the matches behind their figures', () => {
  const [few, many] = [10, 30].map((count) => siteOf(finals('ann', 'bea', 1, count)));
  const sizeOf = (site: Site) => JSON.stringify(tableOf(site, 'titles')).length;
  expect(sizeOf(many)).toBe(sizeOf(few));
  expect(featAt(many, tableOf(many, 'titles')!.rows[0].url).shown[0].events).toHaveLength(30);
});
