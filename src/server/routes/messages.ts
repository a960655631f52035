import { ApiError, badField } from '../../api/errors.ts';
import { LIMITS } from '../../api/limits.ts';
import type { Handlers } from '../http/handler.ts';
import { visibleMatch } from '../read/match.ts';
import type { Services } from '../services.ts';

type Names = 'addCorrection' | 'getCorrections' | 'removeCorrection' | 'addError' | 'getErrorLog';

/** What anyone may send and only the owner reads. */
export function messageHandlers({ store }: Services): Handlers<Names> {
  return {
    addCorrection: ({ input: { match_id, statement_id = null, text }, isOwner, c }) =>
      store.write(() => {
        visibleMatch(store, match_id, isOwner, 'match_id');
        if (
          statement_id &&
          !store.statements.ofMatch(match_id).some(({ id }) => id === statement_id)
        ) {
          throw badField('statement_id', `Match ${match_id} has no statement ${statement_id}.`);
        }
        if (store.corrections.count() >= LIMITS.corrections) {
          throw new ApiError('too_many_requests', 'The inbox is full. Try again another day.');
        }
        c.status(201);
        return store.corrections.add({ match_id, statement_id, text, created_at: store.now() });
      }),

    getCorrections: () => store.corrections.newestFirst(),

    async removeCorrection({ params: { id } }) {
      if (await store.write(() => store.corrections.remove(id))) return { id, deleted: true };
      throw new ApiError('not_found', `No correction has the id ${id}.`);
    },

    addError({ input: { message, channel = null, url = null, stack = null }, c }) {
      c.status(201);
      const entry = { message, channel, url, stack, created_at: store.now() };
      return store.write(() => store.errorLog.add(entry));
    },

    getErrorLog: () => store.errorLog.newestFirst(),
  };
}
