import { ApiError } from '../../api/errors.ts';
import type { Handlers } from '../http/handler.ts';
import { describeApi } from '../http/openapi.ts';
import { noteHold } from '../matches/pick-log.ts';
import type { Services } from '../services.ts';

export function publishingHandlers({ publishing, store }: Services): Handlers<'publishing'> {
  let description: Record<string, unknown> | undefined;
  return {
    test: () => ({ message: 'Hello from Squash Previews.' }),
    health() {
      // The pages are in that folder too.
      store.requireInPlace();
      if (publishing.isServing()) return { status: 'ok' };
      throw new ApiError('unavailable', 'The first release is not built yet.', {
        retryAfterSeconds: 2,
      });
    },
    openApi: () => (description ??= describeApi()),
    getPublishStatus: () => publishing.status(),
    rebuild() {
      publishing.rebuild();
      return publishing.status();
    },

    getReleases: () => publishing.releases(),
    async rollBack({ input }) {
      // The site goes back at once, and the hold is noted before any later save.
      await Promise.all([
        publishing.rollBack(input.id),
        store.write(() => noteHold(store, publishing.status().state === 'held')),
      ]);
      return publishing.status();
    },
    async resumePublishing() {
      await store.write(() => noteHold(store, false));
      publishing.resume();
      return publishing.status();
    },
  };
}
