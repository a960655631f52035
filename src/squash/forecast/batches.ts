import type { Archive } from '../archive.ts';
import type { DrawName, Match, Tournament } from '../model.ts';
import { playOf, type Play } from './play-through.ts';
import { dayNumber } from './rating.ts';
import type { Weights } from './weights.ts';

/** Results that reach the ratings together. */
export interface Batch {
  tournamentId: number;
  day: number;
  play: Play;
  /** The country that each player last played under. */
  countries: Map<string, string | null>;
}

/**
 * A tournament's results count for others once it is over. Counting them day by day would let a
 * second round with a known day inform a first round without one.
 */
export function countingDay({ when }: Match, { endDate }: Tournament): string {
  return when.day > endDate ? when.day : endDate;
}

/** Whether its day is over at the venue. Until then no rating knows of it. */
export function isCounted({ venueDays }: Archive, { tournamentId, day }: Batch): boolean {
  const today = venueDays[tournamentId];
  return today === undefined || day < dayNumber(today);
}

export function batchesIn(
  archive: Archive,
  tournamentId: number,
  draw: DrawName,
  weights: Weights,
): Batch[] {
  const tournament = archive.tournaments.get(tournamentId);
  if (!tournament) return [];
  const byDay = Map.groupBy(
    archive.matchesIn(tournamentId, draw).filter(({ outcome }) => outcome.status === 'played'),
    (match) => countingDay(match, tournament),
  );
  return [...byDay].map(([day, matches]) => {
    const countries: Batch['countries'] = new Map();
    for (const { one, two } of matches)
      countries.set(one.playerId, one.country).set(two.playerId, two.country);
    const play = playOf({ archive, tournament, draw, day }, matches, weights);
    return { tournamentId, day: dayNumber(day), play, countries };
  });
}
