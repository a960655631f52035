import { toMatch } from '../../api/to-model.ts';
import { storyAsMarkdown, storyOf } from '../../squash/story/index.ts';
import type { Handlers } from '../http/handler.ts';
import { visibleMatch } from '../matches/read.ts';
import type { Services } from '../services.ts';
import { keepEvidence } from './evidence.ts';
import { staleWriteUps } from './stale.ts';

/** A write that may save write-ups. Their facts are read once it is committed, in the same turn. */
export function writeWithEvidence<T>({ store, published }: Services, work: () => T): Promise<T> {
  return store.exclusive(() => {
    const outcome = store.transaction(work);
    keepEvidence(store, published.archive);
    return outcome;
  });
}

export function writeUpHandlers(services: Services): Handlers<'writeUps'> {
  const { store, published } = services;
  return {
    getEarlierWriteUps: ({ params, isOwner }) =>
      store.earlierWriteUps.newestFirst(visibleMatch(store, params.id, isOwner).id),

    getFirstDraft({ params, isOwner }) {
      const record = visibleMatch(store, params.id, isOwner);
      const match = { ...toMatch(record), hiddenFactKeys: store.hiddenFacts.ofMatch(record.id) };
      const story = storyOf(published.archive(), match);
      return { headline: story.headline, summary: storyAsMarkdown(story) };
    },

    getStaleWriteUps: () => staleWriteUps(store, published.archive()),

    async confirmWriteUps({ input, isOwner }) {
      await writeWithEvidence(services, () => {
        for (const id of input.match_ids) {
          store.writeUpChecks.renew(visibleMatch(store, id, isOwner, 'match_ids').id);
        }
      });
      return staleWriteUps(store, published.archive());
    },
  };
}
