import { answerSaved, type Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { deleteTournament } from './delete.ts';
import { saveTournamentOnce } from './save.ts';
import { withoutInferredSeries, withSeries } from './series.ts';
import { tournamentsForVisitors } from '../snapshot/for-visitors.ts';

export function tournamentHandlers({ store }: Services): Handlers<'tournaments'> {
  return {
    getTournaments({ isOwner }) {
      const records = withSeries(store.tournaments.all());
      return isOwner ? records : tournamentsForVisitors(store, records);
    },
    async saveTournament({ input, c }) {
      const typed = withoutInferredSeries(input);
      const saved = answerSaved(c, await store.write(() => saveTournamentOnce(store, typed)));
      const all = withSeries(store.tournaments.all());
      return all.find(({ tourn_id }) => tourn_id === saved.tourn_id) ?? saved;
    },
    async deleteTournament({ params: { id } }) {
      await store.write(() => deleteTournament(store, id));
      return { id, deleted: true };
    },
  };
}
