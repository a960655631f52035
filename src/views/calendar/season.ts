import { compareText } from '../../squash/match.ts';
import type { Tournament } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { addDays } from '../../squash/time/venue-day.ts';
import type { Site } from '../site.ts';
import { freshTournaments, morningOf, todayAt } from '../spoilers/index.ts';

export const DAYS_IN_WEEK = 7;

/** It never rests on a result: a tournament is over once its last day is, at its venue. */
export const isOver = derive((site: Site, id: number): boolean => {
  const today = todayAt(site, { id });
  return today === null || today > (site.archive.tournaments.get(id)?.endDate ?? '');
});

/** One with no first day is taken to last a week, unless a match of it comes sooner. */
export const firstDayOf = derive((site: Site, id: number): string => {
  const { startDate, endDate } = site.archive.tournaments.get(id) as Tournament;
  if (startDate) return startDate;
  return morningOf(site)
    .archive.matchesIn(id)
    .reduce(
      (first, { when }) => (when.day < first ? when.day : first),
      addDays(endDate, 1 - DAYS_IN_WEEK),
    );
});

export function isToCome(site: Site, id: number): boolean {
  const today = todayAt(site, { id });
  return today !== null && today < firstDayOf(site, id);
}

/** Those under way and to come, the first to start first. */
export function tournamentsAhead(site: Site): Tournament[] {
  return freshTournaments(site)
    .filter(({ id }) => !isOver(site, id))
    .sort((a, b) => compareText(firstDayOf(site, a.id), firstDayOf(site, b.id)) || a.id - b.id);
}
