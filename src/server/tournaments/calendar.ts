import { isDeepStrictEqual } from 'node:util';
import type { VenueDays } from '../../api/records/snapshot.ts';
import { toTournament } from '../../api/to-model.ts';
import { currentTournamentId } from '../../squash/tour/current-tournament.ts';
import { dayOfPlayAt, venueDay } from '../../squash/time/venue-day.ts';
import type { Clock } from '../clock.ts';
import type { Rankings } from '../rankings/table.ts';
import type { Site } from '../site/table.ts';
import type { Tournaments } from './tables.ts';

/** The part of the store that decides the current tournament and the venues' days. */
interface Calendar {
  site: Site;
  tournaments: Tournaments;
  rankings: Rankings;
  clock: Clock;
}

function todayByZone(now: Date): (zone: string | null) => string {
  const known = new Map<string | null, string>();
  return (zone) => {
    const today = known.get(zone) ?? dayOfPlayAt(now, zone);
    known.set(zone, today);
    return today;
  };
}

/** The current tournament is the owner's pin; else the one in progress, the next or the latest. */
function due({ site, tournaments, clock }: Calendar): {
  currentId: number | null;
  days: VenueDays;
} {
  const todayIn = todayByZone(clock());
  const all = tournaments.all().map(toTournament);
  const days = all.flatMap((tournament) => {
    const day = venueDay(tournament, todayIn(tournament.timeZone));
    return day ? [[tournament.id, day] as const] : [];
  });
  return {
    currentId: site.get().pinned_tourn_id ?? currentTournamentId(all, todayIn),
    days: Object.fromEntries(days),
  };
}

export function isCalendarBehind(store: Calendar): boolean {
  const { site, rankings, clock } = store;
  if (rankings.firstAhead(clock()) !== site.listsAheadFrom()) return true;
  const stored = { currentId: site.get().current_tourn_id, days: site.venueDays() };
  return !isDeepStrictEqual(due(store), stored);
}

export function turnCalendar(store: Calendar): void {
  const { site, rankings, clock } = store;
  const ahead = rankings.firstAhead(clock());
  if (ahead !== site.listsAheadFrom()) site.putListsAheadFrom(ahead);
  const settings = site.get();
  const { currentId, days } = due(store);
  if (currentId !== settings.current_tourn_id)
    site.put({ ...settings, current_tourn_id: currentId });
  if (!isDeepStrictEqual(days, site.venueDays())) site.putVenueDays(days);
}
