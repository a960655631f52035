import { DateTime } from 'luxon';
import type { Tournament } from '../model.ts';

/** Late matches run past midnight, and their readers catch up over breakfast. */
const DAY_TURNS_AT = 6;
const FRESH_FOR_DAYS = 2;
/** Pages may say "tomorrow", and know no difference between the days before that. */
const COUNTDOWN_DAYS = 2;
/** How long a tournament with no first day is taken to last, at most. */
const LONGEST_DAYS = 14;
const DAY_MS = 86_400_000;

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The day of play that a moment belongs to, which turns at 06:00 by the venue's clock. */
export function dayOfPlayAt(moment: Date, timeZone: string | null): string {
  const clock = DateTime.fromJSDate(moment, { zone: timeZone ?? 'UTC' });
  return addDays(clock.toFormat('yyyy-MM-dd'), clock.hour < DAY_TURNS_AT ? -1 : 0);
}

/** Its first day, or the earliest that that can be. */
export function earliestStart({
  startDate,
  endDate,
}: Pick<Tournament, 'startDate' | 'endDate'>): string {
  return startDate ?? addDays(endDate, -LONGEST_DAYS);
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
  const earliest = addDays(earliestStart({ startDate, endDate }), -COUNTDOWN_DAYS);
  return today < earliest ? earliest : today;
}
