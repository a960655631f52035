import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { overallTally } from '../../src/squash/facts/rivalry.ts';
import { subjectOf } from '../../src/squash/facts/subject.ts';
import { addDays, venueDay } from '../../src/squash/time/venue-day.ts';
import { comparedPlayer, toursOf } from '../../src/views/compare/compare.ts';
import { comparisonOf } from '../../src/views/compare/comparison.ts';
import { playerView } from '../../src/views/players/player.ts';
import { previewView } from '../../src/views/preview/preview.ts';
import { rankingsView } from '../../src/views/rankings/rankings.ts';
import { ratingsView } from '../../src/views/ratings/ratings.ts';
import { advanceSite, toSite } from '../../src/views/site.ts';
import { fixture, player, snapshotOf, tournament, win } from '../support/archive.ts';
import { RANDOM_SETTING, randomLists, randomMatches } from '../support/random-archive.ts';

const PLAYERS = ['ann', 'bea', 'cat', 'dee', 'eve', 'fay'];
const TODAYS_MATCH = 100;
const rank = fc.option(fc.integer({ min: 1, max: 50 }), { freq: 2 });

/** An archive on a day when its last tournament, and perhaps others, are under way. */
const archives = fc
  .record({
    sketches: randomMatches,
    lists: randomLists,
    today: fc.constantFrom('2021-06-09', '2021-06-10', '2021-06-13', '2022-06-10', '2022-07-09'),
    daysLeft: fc.constantFrom(0, 5),
    draw: fc.shuffledSubarray(PLAYERS, { minLength: 4, maxLength: 4 }),
    ranks: fc.array(rank, { minLength: 70, maxLength: 70 }),
    typed: fc.option(fc.record({ wins: fc.nat(3), losses: fc.nat(3) })),
  })
  .map(({ sketches, lists, today, daysLeft, draw: [a, b, c, d], ranks, typed }) => {
    const yesterday = addDays(today, -1);
    const current = tournament(9, { start_date: yesterday, end_date: addDays(today, daysLeft) });
    const tournaments = [...RANDOM_SETTING.tournaments, current];
    const on = (day: string, id: number) => ({ id, tourn_id: 9, date_time: `${day} 12:00:00` });
    const past = sketches.filter(
      ({ date_time, tourn_id }) => (date_time ?? tournaments[tourn_id! - 1]!.end_date) < today,
    );
    const matches = [
      ...past,
      win('Quarter Final', a!, c!, on(yesterday, 98)),
      win('Quarter Final', b!, d!, on(yesterday, 99)),
      fixture('Semi Final', a!, b!, on(today, TODAYS_MATCH)),
    ].map((sketch, n) => ({ ...sketch, rank_one: ranks[n]! }));
    const records = typed && [
      player(a!, { earlier_records: [{ opponent: b!, ...typed }] }),
      player(b!, { earlier_records: [{ opponent: a!, wins: typed.losses, losses: typed.wins }] }),
    ];
    const rankings = lists.map(({ entries, ...list }) => ({
      ...list,
      entries: entries.map(({ playerId, rank }) => ({ id_name: playerId, rank })),
    }));
    const players = [...PLAYERS.map((id) => player(id)), ...(records ?? [])];
    const snapshotOn = (day: string) => ({
      ...snapshotOf(matches, { players, tournaments, rankings }),
      venue_days: Object.fromEntries(
        tournaments.flatMap(({ tourn_id, start_date, end_date }) => {
          const known = venueDay({ startDate: start_date, endDate: end_date }, day);
          return known ? [[tourn_id, known]] : [];
        }),
      ),
      lists_ahead_from: lists
        .map(({ date }) => date)
        .sort()
        .find((date) => date > day),
    });
    return { today, pair: [a!, b!], snapshotOn };
  });

const RUNS = { seed: 22, numRuns: 80 };
const rowOf = (site, id: string) =>
  ratingsView(site).ratings[0]?.rows.find(({ url }) => url === `/players/${id}`);

test('a rating is the same on every page, and is of a day that is over', async () => {
  let compared = 0;
  await fc.assert(
    fc.property(archives, ({ today, pair, snapshotOn }) => {
      const site = toSite(snapshotOn(today));
      const tape = previewView(site, TODAYS_MATCH)!.tape.find(({ label }) => label === 'Rating');
      for (const [side, id] of pair.entries()) {
        const own = playerView(site, id)!.rating.shown;
        expect(comparedPlayer(site, id)!.rating?.value).toBe(own?.points);
        if (!own) continue;
        const asOf = /as of (.*),/.exec(own.basis)![1];
        expect(Date.parse(`${asOf} UTC`)).toBeLessThan(Date.parse(today));
        expect(Number(rowOf(site, id)!.figures[0])).toBe(own.points);
        if (!tape) continue;
        expect(tape.cells[side]).toMatchObject({
          text: `${own.points}`,
          note: asOf,
        });
        compared++;
      }
    }),
    RUNS,
  );
  expect(compared).toBeGreaterThan(30);
}, 30_000);

test('a rank, listed or typed, is the same on every page, and none is from a later list', async () => {
  let compared = 0;
  await fc.assert(
    fc.property(archives, ({ today, pair, snapshotOn }) => {
      const site = toSite(snapshotOn(today));
      const preview = previewView(site, TODAYS_MATCH)!;
      for (const [side, id] of pair.entries()) {
        const figure = playerView(site, id)!.figures.find(({ label }) => label === 'World rank');
        const own = figure && Number(figure.value.shown);
        expect(comparedPlayer(site, id)!.rank?.value).toBe(own);
        const row = rowOf(site, id);
        if (row) expect(Number(row.figures[1]) || undefined).toBe(own);

        const day = Date.parse(`${figure?.note!.slice(3) ?? today} UTC`);
        expect(day).toBeLessThanOrEqual(Date.parse(today));
        // After a long gap in the archive, her page gives an older day's rank, and says so.
        if (day < Date.parse(addDays(today, -92))) continue;
        expect(preview.match.players[side]!.rank ?? undefined).toBe(own);
        if (own) compared++;
      }
      for (const { note } of rankingsView(site).rankings) {
        const day = /list of (\d+ \w+ \d+)/.exec(note)![1];
        expect(Date.parse(`${day} UTC`)).toBeLessThanOrEqual(Date.parse(today));
      }
    }),
    RUNS,
  );
  expect(compared).toBeGreaterThan(80);
}, 30_000);

test('a head-to-head is the same in the preview, on both players’ pages and when compared', async () => {
  let compared = 0;
  const tallyIn = (text: string) => /(\d+)[-–](\d+)/.exec(text)?.slice(1).map(Number);
  await fc.assert(
    fc.property(archives, ({ today, pair, snapshotOn }) => {
      const site = toSite(snapshotOn(today));
      const [a, b] = pair.map((id) => comparedPlayer(site, id)!);
      const [hers, theirs] = [pair, pair.toReversed()].map(([id, other]) => {
        const rival = playerView(site, id!)!.rivals.find(({ url }) => url.endsWith(other!));
        return rival && tallyIn(rival.score.shown);
      });
      expect(theirs?.toReversed()).toEqual(hers);
      if (!hers) return;
      const match = site.archive.matches.get(TODAYS_MATCH)!;
      const [one, two] = pair.map((id) => subjectOf(site.archive, match, id));
      const texts = [
        comparisonOf(a!, b!, toursOf(site.archive), new Date(today)).meetings!.summary,
        overallTally(one!, two!).text,
      ];
      for (const text of texts) {
        expect(tallyIn(text)).toEqual(hers.toSorted((x, y) => y - x));
        if (hers[0] !== hers[1])
          expect(text).toContain(`${(hers[0]! > hers[1]! ? a : b)!.name} leads`);
      }
      compared++;
    }),
    RUNS,
  );
  expect(compared).toBeGreaterThan(20);
}, 30_000);

test('as the days turn, a site gives the figures of one that is made afresh', async () => {
  await fc.assert(
    fc.property(archives, ({ today, pair, snapshotOn }) => {
      const site = toSite(snapshotOn(today));
      const figuresOf = (each) => [
        ratingsView(each),
        rankingsView(each),
        ...pair.map((id) => comparedPlayer(each, id)),
      ];
      for (const days of [0, 1, 6, 40]) {
        const snapshot = snapshotOn(addDays(today, days));
        const nothing = { players: [], tournaments: [], matches: [], rankings: [] };
        advanceSite(site, { ...snapshot, ...nothing, since: 1 });
        expect(figuresOf(site)).toEqual(figuresOf(toSite(snapshot)));
      }
    }),
    { ...RUNS, numRuns: 20 },
  );
}, 30_000);
