import type { Tournament } from '../model.ts';

const FRESH_FOR_DAYS = 2;
/** Pages may say "tomorrow", and know no difference between the days before that. */
const COUNTDOWN_DAYS = 2;
/** How long a tournament with no first day is taken to last, at most. */
const LONGEST_DAYS = 14;
const DAY_MS = 86_400_000;

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/**
 * The date that a tournament's pages take for today. It stands still until the tournament is near,
 * and is null once its results are no longer fresh: from the third day after its last.
 */
export function venueDay(
  { startDate, endDate }: Pick<Tournament, 'startDate' | 'endDate'>,
  today: string,
): string | null {
  if (addDays(today, -FRESH_FOR_DAYS) > endDate) return null;
  const earliest = addDays(startDate ?? addDays(endDate, -LONGEST_DAYS), -COUNTDOWN_DAYS);
  return today < earliest ? earliest : today;
}
