import { oncePerResults, type Archive } from '../archive.ts';
import { createForecaster, type Forecast, type Meeting } from './forecaster.ts';
import type { RatingAfter } from './history.ts';
import { WEIGHTS } from './weights.ts';

export { ratingPoints, type Rating } from './rating.ts';
export type { Forecast, Meeting, RatingAfter };

const forecasterOf = oncePerResults((archive) => createForecaster(archive, WEIGHTS));

export function forecastOf(archive: Archive, meeting: Meeting): Forecast {
  return forecasterOf(archive).forecast(meeting);
}

/** A player's rating after each tournament, oldest first. */
export function ratingHistory(archive: Archive, playerId: string): RatingAfter[] {
  const player = archive.players.get(playerId);
  return player ? forecasterOf(archive).ratingsOf(playerId, player.draw) : [];
}

export interface ModelPick {
  winnerId: string;
  chance: number;
  /** The likeliest winning score, such as `3-1`. */
  games: string;
}

/** Null when there is nothing to choose between the two. */
export function modelPick(
  { one, two }: Meeting,
  { chanceOne, scores }: Forecast,
): ModelPick | null {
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
