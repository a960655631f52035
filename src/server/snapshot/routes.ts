import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import { LIMITS } from '../../api/limits.ts';
import { isSecret } from '../auth/owner-check.ts';
import type { Store } from '../db/store.ts';
import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { snapshotForVisitors } from './for-visitors.ts';
import { createSnapshotQueue, hungUp, queuePassOf, type Bytes } from './queues.ts';
import type { Published } from './published.ts';
import { encodeSnapshot, hasManyChanges, readChanges, readSnapshot } from './snapshot.ts';

interface Caller {
  isVisitor?: boolean;
  /** The renderer or a build, which works out the chances for itself. */
  isForPages?: boolean;
  signal?: AbortSignal;
}

/** The reply to the snapshot call: all that is published, or the changes since a revision. */
export function createSnapshotBytes(
  store: Store,
  published: Published,
): (since: number | undefined, caller?: Caller) => Promise<Bytes> {
  // Apart, so that neither a build nor the renderer waits for the other, or for any program.
  const forPages = { withChances: false };
  const [wholes, changes] = [
    createSnapshotQueue(store, forPages),
    createSnapshotQueue(store, forPages),
  ];
  const owners = createSnapshotQueue(store);
  const visitors = createSnapshotQueue(store, { mostWaiting: LIMITS.longSnapshotsWaiting });
  const inVisitorsTurn = pLimit(1);

  return async (asked, { isVisitor, isForPages, signal } = {}) => {
    if (isVisitor) {
      // Short replies are made on this thread, so other calls are let in between any two.
      await inVisitorsTurn(() => nextTurn());
      if (signal?.aborted) throw hungUp();
    }
    const since = asked !== undefined && asked <= store.revision() ? asked : undefined;
    if (hasManyChanges(store, since ?? 0)) {
      if (isForPages) return (since === undefined ? wholes : changes)(since, signal);
      return (isVisitor ? visitors : owners)(since, signal);
    }
    if (!isForPages) await published.ready();
    return store.read(() =>
      encodeSnapshot(
        snapshotForVisitors(
          store,
          since === undefined ? readSnapshot(store) : readChanges(store, since),
        ),
        isForPages ? undefined : published.archive(),
      ),
    );
  };
}

export function snapshotHandlers({ store, published, commandKey }: Services): Handlers<'snapshot'> {
  const bytesSince = createSnapshotBytes(store, published);
  const pass = commandKey && queuePassOf(commandKey);
  return {
    async snapshot({ params: { since }, isOwner, c }) {
      const isForPages = isSecret(c.req.query('queue'), pass);
      const isVisitor = !isOwner && !isForPages;
      const bytes = await bytesSince(since, { isVisitor, isForPages, signal: c.req.raw.signal });
      return c.body(bytes, 200, { 'content-type': 'application/json' });
    },
  };
}
