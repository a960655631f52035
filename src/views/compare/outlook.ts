import type { PortableRating } from '../../squash/forecast/chance.ts';
import { aged, dayNumber, type Rating } from '../../squash/forecast/rating.ts';
import { WEIGHTS } from '../../squash/forecast/weights.ts';
import type { DrawName } from '../../squash/model.ts';

/**
 * What a fixture would have started from as her last tournament ended, or does for a newcomer.
 * Time tells on a forecast, and only the reader's browser knows the date.
 */
export type Outlook = Rating | PortableRating;

/** The last day of each tour. It is in no player's file, or a new event would change them all. */
export type Tours = Partial<Record<DrawName, number>>;

/** No day comes before the one after the tour's last result. */
export function ratingFrom(
  outlook: Outlook,
  lastDay: number | undefined,
  date: string,
): PortableRating {
  if (lastDay === undefined || !('day' in outlook)) return outlook;
  const day = Math.max(dayNumber(date), lastDay + 1);
  return aged(outlook, day, WEIGHTS);
}
