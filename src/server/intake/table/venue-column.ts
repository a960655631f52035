import { placeZones } from '../../tournaments/place-zones.ts';
import type { Column } from './column-names.ts';
import { headerKey } from './columns.ts';
import type { Table } from './table.ts';
import { isPlaceholder } from './text-guard.ts';

const BILLING: Column[] = ['tier', 'mens_tier', 'womens_tier', 'prize_money'];
/** "Glass Court" or "Court 2", but not "Hampton Court Palace". */
const COURT = /^(court\b.*|(\S+ ){0,2}court( \w{1,2})?|\w{1,2})$/i;
const CITIES_TRIED = 20;

const isCity = (city: string): boolean =>
  placeZones({ city, country: null, start_date: null, end_date: '2000-01-01' }).length > 0;

/**
 * "Venue" may head a match's court, a city or the tournament's venue. It is the last where it is
 * needed for neither of the others, or stands beside a tier or a prize, unless its cells say no.
 */
export function settleVenue(columns: Map<Column, number>, { header, rows }: Table): void {
  const at = header.cells.findIndex((heading) => headerKey(heading) === 'venue');
  if (at < 0 || columns.has('tournament_venue')) return;
  const isMatchList = columns.has('winner') || columns.has('player_one');
  const takenAs = (isMatchList ? (['court', 'city'] as const) : (['city'] as const)).find(
    (column) => columns.get(column) === at,
  );
  if (takenAs && !BILLING.some((column) => columns.has(column))) return;

  const eventColumns = (['tournament', 'tourn_id', 'end_date'] as const).flatMap(
    (column) => columns.get(column) ?? [],
  );
  const venues = new Map<string, string>();
  for (const { cells } of rows) {
    const venue = cells[at]?.trim();
    if (!venue || isPlaceholder(venue)) continue;
    const event = eventColumns.map((position) => cells[position]).join();
    if (COURT.test(venue) || (venues.get(event) ?? venue) !== venue) return;
    venues.set(event, venue);
  }
  const names = [...new Set(venues.values())].slice(0, CITIES_TRIED);
  if (takenAs === 'city' && names.filter(isCity).length * 2 >= names.length) return;
  if (takenAs) columns.delete(takenAs);
  columns.set('tournament_venue', at);
}
