import type { Archive } from '../archive.ts';
import type { DrawName, Match } from '../model.ts';
import { ratingsOnCourt, type Knowledge } from './pairing.ts';
import { dayNumber, evidenceOf, updated, type Rating } from './rating.ts';
import { Timeline } from './timeline.ts';
import type { Weights } from './weights.ts';

/** The tour's level is a moving mean over about this many tournament entries. */
const LEVEL_ENTRIES = 1000;

export interface RatingAfter extends Rating {
  tournamentId: number;
}

/** One draw's ratings through time. */
export interface History {
  /** What was known when this day began. */
  knowledgeOn(day: number): Knowledge;
  /** A player's rating after each tournament, oldest first. */
  ratingsOf(playerId: string): RatingAfter[];
}

interface Batch {
  day: number;
  tournamentId: number;
  matches: Match[];
}

/**
 * A tournament's results count for others once it is over. Counting them day by day would let a
 * second round with a known day inform a first round without one.
 */
function batchesOf(archive: Archive, draw: DrawName): Batch[] {
  return [...archive.tournaments.values()]
    .flatMap(({ id, endDate }) => {
      const byDay = Map.groupBy(archive.matchesIn(id, draw), ({ when }) =>
        when.day > endDate ? when.day : endDate,
      );
      return [...byDay].map(([day, matches]) => ({
        day: dayNumber(day),
        tournamentId: id,
        matches,
      }));
    })
    .sort((a, b) => a.day - b.day);
}

export function historyOf(archive: Archive, draw: DrawName, weights: Weights): History {
  const ratings = new Timeline<string, RatingAfter>();
  const newcomers = new Timeline<string | null, { edge: number; count: number }>();
  const levels = new Timeline<DrawName, { mean: number; count: number }>();

  const knowledgeBefore = (moment: number, day: number): Knowledge => ({
    day,
    level: levels.before(draw, moment)?.mean ?? 0,
    ratingOf: (playerId) => ratings.before(playerId, moment),
    countryEdge(country) {
      const { edge = 0, count = 0 } = newcomers.before(country, moment) ?? {};
      return edge / (count + weights.countryNewcomers);
    },
  });

  for (const { day, tournamentId, matches } of batchesOf(archive, draw)) {
    const before = knowledgeBefore(Infinity, day);
    const latest = new Map<string, Rating>();
    const known = { ...before, ratingOf: (id: string) => latest.get(id) ?? before.ratingOf(id) };
    const debuts: { playerId: string; country: string | null; start: number }[] = [];

    for (const match of matches) {
      const evidence = evidenceOf(match, weights);
      if (!evidence) continue;
      const onCourt = ratingsOnCourt(match.one, match.two, known, weights);
      const after = updated(...onCourt, evidence);
      for (const side of [0, 1] as const) {
        const { playerId, country } = side === 0 ? match.one : match.two;
        const { matches: played, strength } = onCourt[side];
        if (played === 0)
          debuts.push({ playerId, country, start: strength - known.countryEdge(country) });
        latest.set(playerId, after[side]);
      }
    }

    for (const [playerId, rating] of latest)
      ratings.add(playerId, day, { ...rating, tournamentId });
    let { mean = 0, count: entries = 0 } = levels.before(draw, Infinity) ?? {};
    for (const { strength } of latest.values())
      mean += (strength - mean) / Math.min(++entries, LEVEL_ENTRIES);
    levels.add(draw, day, { mean, count: entries });
    for (const { playerId, country, start } of debuts) {
      const { edge = 0, count = 0 } = newcomers.before(country, Infinity) ?? {};
      const proved = (latest.get(playerId)?.strength ?? start) - start;
      newcomers.add(country, day, { edge: edge + proved, count: count + 1 });
    }
  }

  return {
    knowledgeOn: (day) => knowledgeBefore(day, day),
    ratingsOf: (playerId) => ratings.valuesOf(playerId),
  };
}
