import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { deleteRanking, rankingAt, saveRanking } from './save.ts';

export function rankingHandlers({ store }: Services): Handlers<'rankings'> {
  return {
    getRankings: () => store.rankings.summaries(),
    getRanking: ({ params }) => rankingAt(store, params),
    saveRanking: ({ input }) => store.write(() => saveRanking(store, input).record),

    async deleteRanking({ params: { version, ...address } }) {
      await store.write(() => deleteRanking(store, address, version));
      return { ...address, deleted: true };
    },
  };
}
