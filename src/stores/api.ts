import type { CallName } from '../api/calls.ts';
import { ApiError } from '../api/errors.ts';
import { OPEN_ROUTES } from '../api/routes/open.ts';
import type { Route } from '../api/routes/route.ts';
import { clientFor, type Client } from '../api/routes/send.ts';
import { apiBase } from '../site/paths.ts';

const TIME_LIMIT_MS = 30_000;
const LONG_TIME_LIMIT_MS = 15 * 60_000;

/** The live API, from a browser, with a time limit. */
export function browserClient<Names extends CallName>(routes: Record<Names, Route>): Client<Names> {
  const client = clientFor(routes, { base: apiBase() });
  return async (name, options) => {
    // A caller with a signal has a time limit of its own.
    if (options?.signal) return client(name, options);
    const waiting = new AbortController();
    const limit = routes[name].isSlow ? LONG_TIME_LIMIT_MS : TIME_LIMIT_MS;
    const timer = setTimeout(() => waiting.abort(), limit);
    try {
      return await client(name, { ...options, signal: waiting.signal });
    } catch (error) {
      if (!waiting.signal.aborted) throw error;
      throw new ApiError('unavailable', 'The server took too long to answer. Try again.');
    } finally {
      clearTimeout(timer);
    }
  };
}

/** The calls that anyone may make. The owner's screens use `ownerCall`. */
export const api = browserClient(OPEN_ROUTES);

/** Anything thrown, as an error fit to show. `fetch` throws a TypeError when there is no connection. */
export function failureOf(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  if (thrown instanceof TypeError) {
    return new ApiError('unavailable', 'The server did not answer. Check your connection.');
  }
  // A screen words its own complaint as a plain Error. Any other kind is in the browser's words.
  if (thrown instanceof Error && thrown.name === 'Error')
    return new ApiError('internal', thrown.message);
  return new ApiError('internal', 'Something went wrong on this page. Reload it, and try again.', {
    forPrograms: String(thrown),
  });
}
