import { ApiError, noLongerThere } from '../../api/errors.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import type { Store } from '../db/store.ts';
import { refuseIfItHasMatches } from '../matches/trash.ts';

export function tournamentAt(store: Store, id: number): TournamentRecord {
  const tournament = store.tournaments.get(id);
  if (tournament) return tournament;
  const forPrograms = `There is no tournament ${id}.`;
  throw new ApiError('not_found', noLongerThere('tournament'), { forPrograms });
}

export function deleteTournament(store: Store, id: number): void {
  const { name } = tournamentAt(store, id);
  const trashed = store.matches.inTrash().filter(({ tourn_id }) => tourn_id === id);
  refuseIfItHasMatches(name, store.matches.ofTournament(id), trashed);
  const settings = store.site.get();
  if (settings.pinned_tourn_id === id) store.site.put({ ...settings, pinned_tourn_id: null });
  store.articles.detachFrom(id);
  store.tournaments.remove(id);
}
