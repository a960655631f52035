import { useQuery } from '@tanstack/react-query';
import type { Output } from '../api/call-types.ts';
import type { CallName } from '../api/calls.ts';
import type { CallOptions } from '../api/client.ts';
import { cache, loadedOf, queryOf, type CacheOptions, type Loaded } from '../stores/cache.ts';
import { ownerCall } from '../stores/owner-call.ts';

/** A value from the owner's cache. `key` must name all that `load` depends on. */
export function useLoaded<Value>(
  key: string,
  load: () => Promise<Value>,
  options?: CacheOptions<Value>,
): Loaded<Value> {
  return loadedOf(key, useQuery(queryOf(key, load, options), cache));
}

/** The answer to one call, kept fresh through the owner's writes. */
export function useAnswer<Name extends CallName>(
  name: Name,
  options?: CallOptions<Name>,
): Loaded<Output<Name>> {
  return useLoaded(JSON.stringify([name, options]), () => ownerCall(name, options));
}
