import { type Archive } from '../archive.ts';
import { derive, oncePerMatch } from '../reactive/derive.ts';
import { createForecaster, type Forecast, type Meeting } from './forecaster.ts';
import type { RatingAfter } from './history.ts';
import type { PortableRating } from './chance.ts';
import { dayNumber, dayText, POINTS_A_UNIT, ratingPoints } from './rating.ts';
import { WEIGHTS } from './weights.ts';

export { chanceFromRatings } from './chance.ts';
export type { Forecast, Meeting, PortableRating, RatingAfter };

/** It keeps caches of its own, so it is made again after any change to what it could read. */
const forecasterOf = derive((archive: Archive) => {
  void [archive.matches.size, archive.tournaments.size, archive.players.size, archive.rankings];
  return createForecaster(archive, WEIGHTS);
});

export const forecastOf = oncePerMatch((archive: Archive, meeting: Meeting): Forecast =>
  forecasterOf(archive).forecast(meeting),
);

/** A player's rating after each tournament, oldest first. */
export function ratingHistory(archive: Archive, playerId: string): RatingAfter[] {
  const player = archive.players.get(playerId);
  return player ? forecasterOf(archive).historyFor(player.draw).ratingsOf(playerId) : [];
}

/** A rating as readers see it. It changes only when a tournament of hers ends. */
export interface ShownRating {
  points: number;
  /** One standard deviation, in points. */
  plusMinus: number;
  /** The last day of the last tournament that it counts. */
  asOf: string;
  matches: number;
}

/** An entry of `ratingHistory`, as `ratingOn` gives it from the next day. */
export function shownRating(rating: RatingAfter): ShownRating {
  return {
    points: ratingPoints(rating),
    plusMinus: Math.round(POINTS_A_UNIT * Math.sqrt(rating.variance)),
    asOf: dayText(rating.day),
    matches: rating.matches,
  };
}

/** The rating as the day begins, or with no day the latest. Null before her first result counts. */
export function ratingOn(archive: Archive, playerId: string, day?: string): ShownRating | null {
  const moment = day === undefined ? Infinity : dayNumber(day);
  const rating = ratingHistory(archive, playerId).findLast((after) => after.day < moment);
  return rating ? shownRating(rating) : null;
}

/** What a fixture on this day would start from, time away included. Null for an unknown id. */
export function portableRating(
  archive: Archive,
  playerId: string,
  day: string,
): PortableRating | null {
  const player = archive.players.get(playerId);
  if (!player) return null;
  const known = forecasterOf(archive).historyFor(player.draw).knowledgeOn(dayNumber(day));
  const { strength, variance } = known.priorOf({ playerId, country: player.country });
  return { strength, variance: variance + known.swing };
}

export type Odds = Pick<Forecast, 'chanceOne' | 'scores'>;

export interface ModelPick {
  winnerId: string;
  chance: number;
  /** The likeliest winning score, such as `3-1`. */
  games: string;
}

/** Null when there is nothing to choose between the two. */
export function modelPick({ one, two }: Meeting, { chanceOne, scores }: Odds): ModelPick | null {
  if (chanceOne === 0.5) return null;
  const favoursOne = chanceOne > 0.5;
  const likeliest = scores
    .filter(({ games }) => games[0] > games[1] === favoursOne)
    .reduce((best, score) => (score.chance > best.chance ? score : best));
  return {
    winnerId: (favoursOne ? one : two).playerId,
    chance: favoursOne ? chanceOne : 1 - chanceOne,
    games: likeliest.games.toSorted((a, b) => b - a).join('-'),
  };
}
