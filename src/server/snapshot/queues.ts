import { hash } from 'node:crypto';
import pLimit from 'p-limit';
import { ApiError } from '../../api/errors.ts';
import { isSecret } from '../auth/owner-check.ts';
import type { Store } from '../db/store.ts';
import { tooManyRequests } from '../http/rate-limit.ts';
import { inWorker } from '../in-worker.ts';
import type { SnapshotJob } from './worker.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

/** The signal aborts when the caller hangs up. */
export type SnapshotQueue = (since: number | undefined, signal?: AbortSignal) => Promise<Bytes>;

const RETRY_MS = 10_000;

/** It opens the pages' queue and nothing else, so the renderer can hold it though it has no key. */
export const queuePassOf = (commandKey: string): string => hash('sha256', `queue ${commandKey}`);

/** Where the server's own renderer and builds ask for the snapshot. */
export const ownSnapshotUrl = (api: string, commandKey: string): string =>
  `${api}/api/snapshot?queue=${queuePassOf(commandKey)}`;

/** Where the `build` command asks. What it makes is for visitors, so it waits out a hold as they do. */
export const buildSnapshotUrl = (api: string, commandKey: string): string =>
  `${ownSnapshotUrl(api, commandKey)}&build`;

/** Whether a request comes from the server's own publisher, which keeps a hold by itself. */
export const isPublisher = (query: Partial<Record<string, string>>, commandKey?: string): boolean =>
  !('build' in query) && isSecret(query.queue, commandKey && queuePassOf(commandKey));

export const hungUp = (): ApiError => new ApiError('unavailable', 'The caller hung up.');

interface Reply {
  since: number | undefined;
  /** It holds at least this revision. Until its work starts, it will hold any that is saved. */
  revision: number;
  callers: Set<AbortSignal | undefined>;
  bytes: Promise<Bytes>;
}

const isWanted = ({ callers }: Reply): boolean => [...callers].some((signal) => !signal?.aborted);

/**
 * Makes long replies on another thread, one at a time. Callers share each until the next change,
 * and one whose callers have all hung up before its turn is never made.
 */
export function createSnapshotQueue(
  store: Store,
  { mostWaiting = Infinity, withChances = true } = {},
): SnapshotQueue {
  const waiting = new Map<number | undefined, Reply>();
  let latest: Reply | undefined;
  const inTurn = pLimit(1);

  async function make(reply: Reply): Promise<Bytes> {
    const { since } = reply;
    waiting.delete(since);
    if (!isWanted(reply)) throw hungUp();
    reply.callers.clear();
    reply.revision = store.revision();
    latest = reply;
    try {
      const job: SnapshotJob = { dataDir: store.dataDir, since, withChances };
      return await inWorker<Bytes>(import.meta, 'worker', job, store);
    } catch (error) {
      latest = undefined;
      throw error;
    }
  }

  function enqueue(since: number | undefined): Reply {
    // The whole is one reply however many ask, so it is always let in.
    if (since !== undefined && [...waiting.values()].filter(isWanted).length >= mostWaiting) {
      throw tooManyRequests('Too many long lists of changes are being asked for.', RETRY_MS);
    }
    const bytes = inTurn((): Promise<Bytes> => make(reply));
    const reply: Reply = { since, revision: Infinity, callers: new Set(), bytes };
    waiting.set(since, reply);
    return reply;
  }

  return async (since, signal) => {
    if (latest && latest.since === since && latest.revision >= store.revision()) {
      return latest.bytes;
    }
    const reply = waiting.get(since) ?? enqueue(since);
    reply.callers.add(signal);
    return reply.bytes;
  };
}
