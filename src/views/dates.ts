import { DateTime } from 'luxon';
import type { Tournament, When } from '../squash/model.ts';
import { remembered } from '../squash/remember.ts';

const dayFormat = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-GB', { day: 'numeric', timeZone: 'UTC', ...options });

const LONG_DAY = dayFormat({ month: 'long', year: 'numeric' });
const WEEKDAY_AND_DAY = dayFormat({ weekday: 'long', month: 'long' });
const SHORT_DAY = dayFormat({ weekday: 'short', month: 'short' });

export const longDay = remembered((day: string): string => LONG_DAY.format(new Date(day)));

export const shortDay = remembered((day: string): string =>
  SHORT_DAY.format(new Date(day)).replace(',', ''),
);

/** "June 2030". */
export const monthAndYear = (day: string): string => longDay(day).replace(/^\d+ /, '');

/** "Saturday 5 June". */
export function weekdayAndDay(day: string): string {
  return WEEKDAY_AND_DAY.format(new Date(day)).replace(',', '');
}

export function yearOf({ endDate }: Tournament): number {
  return Number(endDate.slice(0, 4));
}

const longRange = remembered((interval: string): string => {
  const [first = '', last = ''] = interval.split('/');
  return LONG_DAY.formatRange(new Date(first), new Date(last)).replace(/\s/g, ' ');
});

export function tournamentDates({ startDate, endDate }: Tournament): string {
  if (!startDate) return monthAndYear(endDate);
  return longRange(`${startDate}/${endDate}`);
}

/** Shows no more than is known. */
export interface WhenView {
  /** Null when only the tournament's dates are known. */
  day: string | null;
  shortDay: string | null;
  /** The venue's clock. */
  time: string | null;
  /** In UTC; null without a time or the venue's time zone. */
  instant: string | null;
}

function instantOf(when: When, timeZone: string | null): string | null {
  if (when.known !== 'time' || !timeZone) return null;
  return DateTime.fromISO(`${when.day}T${when.time}`, { zone: timeZone })
    .toUTC()
    .toISO({ suppressMilliseconds: true });
}

export function whenView(when: When, { timeZone }: Tournament): WhenView {
  const isDayKnown = when.known !== 'event';
  return {
    day: isDayKnown ? longDay(when.day) : null,
    shortDay: isDayKnown ? shortDay(when.day) : null,
    time: when.known === 'time' ? when.time : null,
    instant: instantOf(when, timeZone),
  };
}

/** ISO 8601, as exact as is known: an instant in UTC, the venue's clock, or a day. */
export function startOf(when: When, tournament: Tournament): string | null {
  if (when.known === 'event') return null;
  if (when.known === 'day') return when.day;
  return whenView(when, tournament).instant ?? `${when.day}T${when.time}:00`;
}
