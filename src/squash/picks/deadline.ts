import { DateTime } from 'luxon';
import type { Match } from '../model.ts';
import { sortableInstant } from '../time/years.ts';

type Timing = Pick<Match, 'when' | 'schedule'>;

/** Twelve hours behind UTC: a time with no zone has passed once it has passed everywhere. */
const LAST_ZONE = 'UTC-12';

/** The start, else the end of a known day. A match that is called off has neither. */
function latestStart({ when, schedule }: Timing, zone: string): string | null {
  if (when.known === 'event' || schedule !== 'scheduled') return null;
  const start =
    when.known === 'time'
      ? DateTime.fromISO(`${when.day}T${when.time}`, { zone }).plus({ seconds: when.seconds ?? 0 })
      : DateTime.fromISO(when.day, { zone }).plus({ days: 1 }).startOf('day');
  return start.isValid ? sortableInstant(start.toMillis()) : null;
}

/**
 * The ISO instant from which a pick is late: the start as it now stands, and no later than the end
 * of a known day or the first entry of the result. Null while nothing shows that play has begun.
 */
export function pickDeadline(
  match: Timing,
  timeZone: string | null,
  resultAt: string | null = null,
): string | null {
  const bounds = [latestStart(match, timeZone ?? LAST_ZONE), resultAt];
  return bounds.filter((instant) => instant !== null).sort()[0] ?? null;
}
