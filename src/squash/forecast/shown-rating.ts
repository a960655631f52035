import { tournamentOf, type Archive } from '../archive.ts';
import type { DrawName, Match } from '../model.ts';
import { derive } from '../reactive/derive.ts';
import { historyBefore, ratingHistory } from './index.ts';
import { dayNumber, dayText, POINTS_A_UNIT, type Rating } from './rating.ts';

const ANCHOR_RATINGS = 1000;
/** About where the model itself puts them, so that ratings move little as the anchor is set. */
const ANCHOR_STRENGTH = 0.7;
/** A rating is far less sure than this, and finer figures would stir with every old correction. */
const POINTS_A_STEP = 5;

/** A rating as readers see it. A lead of 100 points wins about 55% of rallies. */
export interface ShownRating {
  points: number;
  /** One standard deviation, in points. */
  plusMinus: number;
  /** The last day of the last tournament that it counts. */
  asOf: string;
  matches: number;
}

/**
 * What is taken off every strength that is shown. Results fix only the gaps between players,
 * and the first few happen to set the level, so correcting one would move all ratings alike. The
 * mean of a draw's first ratings moves with them. It is 0 until there are enough to stay fixed.
 */
export const anchorOf = derive((archive: Archive, draw: DrawName): number => {
  let [sum, count] = [0, 0];
  for (const { ratings } of historyBefore(archive, draw).stepsBefore(Infinity)) {
    for (const { strength } of ratings.values()) {
      sum += strength;
      if (++count === ANCHOR_RATINGS) return sum / count - ANCHOR_STRENGTH;
    }
  }
  return 0;
});

export function shownRating(rating: Rating, anchor: number): ShownRating {
  const points = 1500 + POINTS_A_UNIT * (rating.strength - anchor);
  return {
    points: POINTS_A_STEP * Math.round(points / POINTS_A_STEP),
    plusMinus: Math.round(POINTS_A_UNIT * Math.sqrt(rating.variance)),
    asOf: dayText(rating.day),
    matches: rating.matches,
  };
}

/** A player's rating after each tournament, oldest first. */
export const shownRatings = derive((archive: Archive, playerId: string): ShownRating[] => {
  const player = archive.players.get(playerId);
  const anchor = player ? anchorOf(archive, player.draw) : 0;
  return ratingHistory(archive, playerId).map((rating) => shownRating(rating, anchor));
});

/** The rating as the day begins, or with no day the latest. Null before her first result counts. */
export function ratingOn(archive: Archive, playerId: string, day?: string): ShownRating | null {
  if (!day) return shownRatings(archive, playerId).at(-1) ?? null;
  const draw = archive.players.get(playerId)?.draw;
  // Not from all her ratings, or each new one would redo the forecasts of her whole career.
  const rating = draw && historyBefore(archive, draw, day).ratingBefore(playerId, dayNumber(day));
  return rating ? shownRating(rating, anchorOf(archive, draw)) : null;
}

/** The rating on a match's day. One played after its event's last day must not count that event. */
export function ratingBefore(archive: Archive, match: Match, playerId: string): ShownRating | null {
  const { endDate } = tournamentOf(archive, match);
  return ratingOn(archive, playerId, match.when.day < endDate ? match.when.day : endDate);
}
