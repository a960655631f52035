import { ApiError } from '../api/errors.ts';

/** Anything thrown, as an error fit to show. `fetch` throws a TypeError when there is no connection. */
export function failureOf(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  if (thrown instanceof TypeError) {
    return new ApiError('unavailable', 'The server did not answer. Check your connection.');
  }
  return new ApiError('internal', thrown instanceof Error ? thrown.message : String(thrown));
}
