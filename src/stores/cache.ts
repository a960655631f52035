import {
  notifyManager,
  QueryClient,
  QueryObserver,
  type QueryObserverOptions,
} from '@tanstack/react-query';
import { atom, onMount, type ReadableAtom } from 'nanostores';
import type { ApiError } from '../api/errors.ts';
import { failureOf } from './api.ts';

/* All that the owner's screens read. An entry lasts while it is in view, and writes renew it. */

export interface Loaded<Value> {
  /** Undefined until it arrives. It keeps its last value through a reload, even one that fails. */
  value: Value | undefined;
  failure: ApiError | null;
  reload: () => void;
}

export interface CacheOptions<Value> {
  /** Loaded once and then left alone, as it holds typing. */
  isFixed?: boolean;
  pollMs?: (value: Value | undefined) => number;
}

const POLL_AFTER_FAILURE_MS = 3_000;

// By default a screen would hear of new data only after the write that awaited it had ended.
notifyManager.setScheduler((notify) => queueMicrotask(notify));

export const cache = new QueryClient({
  // A failure is shown at once, with a way to try again, and not waited out.
  defaultOptions: { queries: { retry: false, networkMode: 'always', gcTime: 0 } },
});

/** Loads the chosen entries again, and resolves once they are fresh. Never throws. */
export async function invalidate(isChosen: (key: string) => boolean = () => true): Promise<void> {
  const chosen = cache
    .getQueryCache()
    .findAll()
    .filter(({ meta, state }) => !meta?.isFixed || state.data === undefined)
    .filter(({ queryKey }) => isChosen(String(queryKey[0])));
  // The library would let a first load run on, though its answer may be from before the write.
  await cache.cancelQueries({
    predicate: (query) => chosen.includes(query) && query.state.data === undefined,
  });
  await cache.invalidateQueries({ predicate: (query) => chosen.includes(query) });
}

/** Shows what is known before the server says so. */
export function amendCached<Value>(key: string, amend: (value: Value) => Value): void {
  cache.setQueryData<Value>([key], (value) => value && amend(value));
}

export function queryOf<Value>(
  key: string,
  load: () => Promise<Value>,
  { isFixed, pollMs }: CacheOptions<Value> = {},
): QueryObserverOptions<Value, ApiError> {
  return {
    queryKey: [key],
    queryFn: () => load().catch((error: unknown) => Promise.reject(failureOf(error))),
    meta: { isFixed },
    refetchInterval: ({ state: { data, error } }) => {
      // Only logging in can help, and that loads everything again.
      if (!pollMs || error?.code === 'unauthorised') return false;
      return Math.max(pollMs(data), error ? POLL_AFTER_FAILURE_MS : 0);
    },
    notifyOnChangeProps: ['data', 'error'],
  };
}

export function loadedOf<Value>(
  key: string,
  { data, error }: { data: Value | undefined; error: ApiError | null },
): Loaded<Value> {
  return { value: data, failure: error, reload: () => void invalidate((other) => other === key) };
}

/** For what other stores are computed from, where no hook can reach. It loads when first used. */
export function cached<Value>(
  key: string,
  load: () => Promise<Value>,
  options?: CacheOptions<Value>,
): ReadableAtom<Loaded<Value>> {
  const $loaded = atom(loadedOf<Value>(key, { data: undefined, error: null }));
  onMount($loaded, () => {
    const observer = new QueryObserver(cache, queryOf(key, load, options));
    const show = (): void => $loaded.set(loadedOf(key, observer.getCurrentResult()));
    const stop = observer.subscribe(show);
    show();
    return stop;
  });
  return $loaded;
}
