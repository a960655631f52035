import { answerSaved, type Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { deleteTournament } from './delete.ts';
import { saveTournamentOnce } from './save.ts';
import { tournamentsForVisitors } from '../snapshot/for-visitors.ts';

export function tournamentHandlers({ store }: Services): Handlers<'tournaments'> {
  return {
    getTournaments: ({ isOwner }) =>
      isOwner ? store.tournaments.all() : tournamentsForVisitors(store, store.tournaments.all()),
    saveTournament: async ({ input, c }) =>
      answerSaved(c, await store.write(() => saveTournamentOnce(store, input))),
    async deleteTournament({ params: { id } }) {
      await store.write(() => deleteTournament(store, id));
      return { id, deleted: true };
    },
  };
}
