import type { PortableRating } from '../../squash/forecast/chance.ts';
import { coveredBy, type Coverage } from '../../squash/forecast/coverage.ts';
import { aged, dayNumber, type Rating } from '../../squash/forecast/rating.ts';
import { WEIGHTS } from '../../squash/forecast/weights.ts';
import type { DrawName } from '../../squash/model.ts';

/**
 * What a fixture would have started from as her last tournament ended, or does for a newcomer.
 * Time tells on a forecast, and only the reader's browser knows the date.
 */
export type Outlook = (Rating & Coverage) | PortableRating;

/** How far each tour has played. It is in no player's file, or a new event would change them all. */
export type Tours = Partial<Record<DrawName, Coverage>>;

/** No day comes before the one after the tour's last result. */
export function ratingFrom(
  outlook: Outlook,
  tour: Coverage | undefined,
  date: string,
): PortableRating {
  if (!tour || !('day' in outlook)) return outlook;
  const day = Math.max(dayNumber(date), tour.day + 1);
  return aged(outlook, day, coveredBy(tour, day) - outlook.covered, WEIGHTS);
}
