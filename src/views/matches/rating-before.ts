import type { Archive } from '../../squash/archive.ts';
import type { ShownRating } from '../../squash/forecast/index.ts';
import { shownForecast } from '../../squash/forecast/shown-forecast.ts';
import type { Match } from '../../squash/model.ts';

/** The rating that the match's preview gives one of its players. */
export function ratingBefore(archive: Archive, match: Match, playerId: string): ShownRating | null {
  return shownForecast(archive, match).ratings[playerId === match.one.playerId ? 0 : 1];
}
