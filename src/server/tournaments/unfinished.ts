import type { MatchRecord } from '../../api/records/match.ts';
import { compareText } from '../../squash/match.ts';
import type { Store } from '../db/store.ts';

function lacksFinal(matches: MatchRecord[]): boolean {
  const isOver = ({ rndName, result, schedule }: MatchRecord): boolean =>
    rndName === 'Final' && (result !== null || schedule === 'cancelled');
  return [...Map.groupBy(matches, ({ draw }) => draw).values()].some((draw) => !draw.some(isOver));
}

/**
 * The tournament that keeps the desk while the current one is empty and unpinned: one that has
 * begun, is still fresh, and has a final to be entered.
 */
export function unfinishedTournamentId({ site, tournaments, matches }: Store): number | undefined {
  const { current_tourn_id: currentId, pinned_tourn_id: pinnedId } = site.get();
  if (!currentId || pinnedId || matches.ofTournament(currentId).length > 0) return undefined;
  return Object.entries(site.venueDays())
    .flatMap(([id, today]) => {
      const tournament = tournaments.get(Number(id));
      return tournament && (tournament.start_date ?? today) <= today ? [tournament] : [];
    })
    .sort((a, b) => compareText(a.end_date, b.end_date))
    .find(({ tourn_id }) => lacksFinal(matches.ofTournament(tourn_id)))?.tourn_id;
}
