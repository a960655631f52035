import { ApiError, badField, noLongerThere } from '../../api/errors.ts';
import { LIMITS } from '../../api/limits.ts';
import type { Handlers } from '../http/handler.ts';
import { createRateLimit } from '../http/rate-limit.ts';
import { visibleMatch } from '../matches/read.ts';
import { livePath } from '../publishing/live-release.ts';
import type { Services } from '../services.ts';

/** What anyone may send and only the owner reads. */
export function messageHandlers({
  store,
  clock,
  clientAddress,
  publishing,
}: Services): Handlers<'messages'> {
  const senders = createRateLimit(clock, {
    action: 'send a correction',
    limit: LIMITS.correctionsPerDay,
    per: 'day',
  });
  // Added up at need, and then kept in step.
  let inboxBytes: number | undefined;

  function takeRoomFor(text: string): void {
    inboxBytes ??= store.corrections
      .newestFirst()
      .reduce((sum, each) => sum + Buffer.byteLength(each.text + (each.fact ?? '')), 0);
    const bytes = inboxBytes + Buffer.byteLength(text);
    if (bytes > LIMITS.inboxBytes || store.corrections.count() >= LIMITS.corrections) {
      throw new ApiError('too_many_requests', 'The inbox is full. Try again another day.');
    }
    inboxBytes = bytes;
  }

  return {
    addCorrection: ({ input: { match_id, statement_id: asked, fact, text }, isOwner, isHeld, c }) =>
      store.write(() => {
        if (isHeld && !livePath(publishing.liveFiles, { kind: 'match', id: match_id })) {
          throw new ApiError('not_found', noLongerThere('match'), {
            field: 'match_id',
            forPrograms: `No match has the id ${match_id}.`,
          });
        }
        visibleMatch(store, match_id, isOwner, 'match_id');
        const statement_id =
          store.statements.ofMatch(match_id).find(({ id }) => id === asked)?.id ?? null;
        // A held page may show a statement that has gone since, and reloading it would not help.
        if (asked && !statement_id && !isHeld) {
          throw badField(
            'statement_id',
            'That statement is no longer on the page. Reload it, and try again.',
            `Match ${match_id} has no statement ${asked}.`,
          );
        }
        if (!isOwner) senders.count(clientAddress(c));
        takeRoomFor(text + (fact ?? ''));
        c.status(201);
        const named = { match_id, statement_id, fact: fact || null };
        return store.corrections.add({ ...named, text, created_at: store.now() });
      }),

    getCorrections: () => store.corrections.newestFirst(),

    async removeCorrection({ params: { id } }) {
      const wasThere = await store.write(() => store.corrections.remove(id));
      inboxBytes = undefined;
      if (wasThere) return { id, deleted: true };
      throw new ApiError('not_found', noLongerThere('correction'), {
        forPrograms: `No correction has the id ${id}.`,
      });
    },

    addError({ input: { message, channel = null, url = null, stack = null }, c }) {
      c.status(201);
      const entry = { message, channel, url, stack, created_at: store.now() };
      return store.write(() => store.errorLog.add(entry));
    },

    getErrorLog: () => store.errorLog.newestFirst(),
  };
}
