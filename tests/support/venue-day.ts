import { addDays } from '../../src/squash/time/venue-day.ts';

const START = new Date();
const HOURS_AHEAD = 12 - START.getUTCHours();

/** A zone in which it is about noon, so that a venue's day cannot turn during a test. */
export const VENUE_ZONE = `Etc/GMT${HOURS_AHEAD > 0 ? '-' : '+'}${Math.abs(HOURS_AHEAD)}`;

/** The date in that zone, so many days from today. */
export const venueDay = (days: number) => addDays(START.toISOString().slice(0, 10), days);
