import { DateTime } from 'luxon';
import type { ClearedResult, Match, Tournament, When } from '../model.ts';
import { sortableInstant } from '../time/years.ts';

/** What says which clock a tournament's times are on. */
export type Venue = Pick<Tournament, 'timeZone' | 'placeZones'>;

/** Where the world's day begins, and where it ends. */
const [FIRST_ZONE, LAST_ZONE] = ['UTC+14', 'UTC-12'];

const earliest = (instants: (string | null)[]): string | null =>
  instants.filter((instant) => instant !== null).sort()[0] ?? null;

/** The start, else that edge of a known day. */
function startIn(zone: string, when: When, edge: 'start' | 'end'): string | null {
  if (when.known === 'event') return null;
  const start =
    when.known === 'time'
      ? DateTime.fromISO(`${when.day}T${when.time}`, { zone }).plus({ seconds: when.seconds ?? 0 })
      : DateTime.fromISO(when.day, { zone })
          .plus({ days: edge === 'end' ? 1 : 0 })
          .startOf('day');
  return start.isValid ? sortableInstant(start.toMillis()) : null;
}

/** By the earliest clock that the venue may keep, so that no doubt lets a late pick count. */
function startOf({ when, pickLog }: Match, venue: Venue, edge: 'start' | 'end'): string | null {
  const { timeZone, placeZones = [] } = venue;
  const stated = placeZones.length > 0 ? null : timeZone;
  if (stated) return startIn(stated, when, edge);
  if (pickLog.keepsLastZone) return startIn(LAST_ZONE, when, edge);
  const zones = placeZones.length > 0 ? placeZones : [FIRST_ZONE];
  return earliest(zones.map((zone) => startIn(zone, when, edge)));
}

/** The cleared results that may have been real. One entered before the start was a slip. */
export function clearedSinceStart(match: Match, venue: Venue): ClearedResult[] {
  const { cleared = [] } = match.pickLog;
  if (cleared.length === 0) return [];
  const start = startOf(match, venue, 'start');
  return cleared.filter(({ at }) => start === null || at >= start);
}

/** Whether the match's day and time show that it had begun by this instant. */
export function hadBegun(match: Match, venue: Venue, instant: string): boolean {
  const start = startOf(match, venue, 'end');
  return start !== null && start <= instant;
}

/** Clearing a result and entering it again does not make it new. */
function firstEntry(match: Match, venue: Venue): string | null {
  const { outcome, pickLog } = match;
  if (outcome.status === 'upcoming') return null;
  const score = outcome.status === 'walkover' ? '' : outcome.score;
  const earlier = clearedSinceStart(match, venue).filter(
    ({ result }) => !result || (result.winnerId === outcome.winnerId && result.score === score),
  );
  return earliest([pickLog.resultAt, ...earlier.map(({ at }) => at)]);
}

/**
 * The ISO instant from which a pick is late: the start as it now stands, and no later than the end
 * of a known day or the first entry of the result that stands. A match that is called off has no
 * start. Null while nothing shows when play begins.
 */
export function pickDeadline(match: Match, venue: Venue): string | null {
  const start = match.schedule === 'scheduled' ? startOf(match, venue, 'end') : null;
  return earliest([start, firstEntry(match, venue)]);
}
