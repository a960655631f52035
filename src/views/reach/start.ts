import type { Tournament, When } from '../../squash/model.ts';
import { whenView } from '../dates.ts';

/** ISO 8601, as exact as is known: an instant in UTC, the venue's clock, or a day. */
export function startOf(when: When, tournament: Tournament): string | null {
  if (when.known === 'event') return null;
  if (when.known === 'day') return when.day;
  return whenView(when, tournament).instant ?? `${when.day}T${when.time}:00`;
}
