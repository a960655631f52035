import type { Tournament } from '../../squash/model.ts';
import type { Site } from '../site.ts';
import { todayAt } from './fresh.ts';

export * from './fresh.ts';
export * from './morning.ts';
export * from './switched.ts';

/**
 * The day of play that pages open on, for a tournament or else the current one: today, or the next
 * day with matches. It is the first before play starts, and the last after it ends.
 */
export function dayInHand(site: Site, tournament: Tournament): string;
export function dayInHand(site: Site, tournament?: Tournament): string | null;
export function dayInHand(
  site: Site,
  tournament = site.archive.tournaments.get(site.settings.current_tourn_id ?? 0),
): string | null {
  if (!tournament) return null;
  const { id, startDate, endDate } = tournament;
  const days = site.archive
    .matchesIn(id)
    .flatMap(({ when }) => (when.known === 'event' ? [] : when.day))
    .sort();
  const today = todayAt(site, tournament);
  if (today === null || today > endDate) return days.at(-1) ?? endDate;
  return days.find((day) => day >= today) ?? days.at(-1) ?? startDate ?? endDate;
}
