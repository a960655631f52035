import { tournamentOf, type Archive } from '../archive.ts';
import type { DrawName } from '../model.ts';
import { isOverlay, type Overlay } from '../overlay.ts';
import { derive, oncePerMatch } from '../reactive/derive.ts';
import { countingDay } from './batches.ts';
import { createForecaster, replayOf, type Forecast, type Meeting } from './forecaster.ts';
import type { RatingAfter, Ratings } from './history.ts';
import type { PortableRating } from './chance.ts';
import { dayAfter, dayNumber } from './rating.ts';
import { WEIGHTS } from './weights.ts';

export { chanceFromRatings } from './chance.ts';
export type { Forecast, Meeting, PortableRating, RatingAfter };

const replay = derive((archive: Archive) => replayOf(archive, WEIGHTS));

const ratedUntil = derive((overlay: Overlay, day: number): number => {
  const end = overlay.ratedBefore();
  return end === undefined ? day : Math.min(day, dayNumber(end));
});

/** An overlay shares its base's ratings, and so needs no replay of its own. */
const forecasterOf = derive((archive: Archive) => {
  if (!isOverlay(archive)) return createForecaster(archive, WEIGHTS, replay(archive));
  return createForecaster(archive, WEIGHTS, (draw, day) => {
    const end = ratedUntil(archive, day);
    return replay(archive.base)(draw, end).until(end);
  });
});

export const forecastOf = oncePerMatch((archive: Archive, meeting: Meeting): Forecast =>
  forecasterOf(archive).forecast(meeting),
);

/** The draw's ratings, to be asked only about what came before the day, if one is given. */
export function historyBefore(archive: Archive, draw: DrawName, day?: string): Ratings {
  return forecasterOf(archive).historyBefore(draw, day === undefined ? Infinity : dayNumber(day));
}

/** A player's rating after each tournament, oldest first. */
export const ratingHistory = derive((archive: Archive, playerId: string): RatingAfter[] => {
  const player = archive.players.get(playerId);
  // Looking no further than her last tournament spares all who have not played since.
  let last = '';
  for (const match of archive.careerOf(playerId)) {
    const day = countingDay(match, tournamentOf(archive, match));
    if (day > last) last = day;
  }
  if (!player || !last) return [];
  return historyBefore(archive, player.draw, dayAfter(last)).ratingsOf(playerId);
});

/** What a fixture on this day would start from, time away included. Null for an unknown id. */
export function portableRating(
  archive: Archive,
  playerId: string,
  day: string,
): PortableRating | null {
  const player = archive.players.get(playerId);
  if (!player) return null;
  const known = historyBefore(archive, player.draw, day).knowledgeOn(dayNumber(day));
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
