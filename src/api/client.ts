import type { Output, SentInput, SentParams } from './call-schemas.ts';
import { CALLS, CSRF_HEADER, type CallName } from './calls.ts';
import { ApiError, type ErrorBody } from './errors.ts';

export interface ClientOptions {
  /** What comes before `/api`: an origin, the site's sub-path, or nothing. */
  base: string;
  fetch?: (url: string, init: RequestInit) => Response | Promise<Response>;
}

export interface CallOptions<Name extends CallName> {
  params?: SentParams<Name>;
  input?: SentInput<Name>;
  signal?: AbortSignal;
}

/** Gives the call's answer, or throws an ApiError; a failed connection throws as `fetch` does. */
export type Client = <Name extends CallName>(
  name: Name,
  options?: CallOptions<Name>,
) => Promise<Output<Name>>;

/** Each value fills its place in the path, or else goes into the query. */
export function addressOf(name: CallName, params: object = {}): string {
  let { path } = CALLS[name];
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(params)) {
    if (value === undefined) continue;
    const place = new RegExp(`:${key}\\b`);
    if (place.test(path)) path = path.replace(place, encodeURIComponent(value));
    else query.set(key, value);
  }
  return query.size > 0 ? `${path}?${query}` : path;
}

async function refusalIn(response: Response): Promise<ApiError> {
  // A proxy in front of a stopped server answers in HTML.
  const body = (await response.json().catch(() => null)) as ErrorBody | null;
  if (!body?.error) return new ApiError('unavailable', `The server answered ${response.status}.`);
  const { code, message, field } = body.error;
  return new ApiError(code, message, { field, problems: body.problems });
}

export function createClient({ base, fetch: send }: ClientOptions): Client {
  return async (name, { params, input, signal } = {}) => {
    const isFile = typeof input === 'string' || input instanceof Blob;
    const response = await (send ?? fetch)(base + addressOf(name, params as object), {
      method: CALLS[name].method,
      headers: {
        ...(CALLS[name].who === 'owner' && { [CSRF_HEADER]: '1' }),
        ...(input !== undefined && !isFile && { 'content-type': 'application/json' }),
      },
      body: isFile ? input : JSON.stringify(input),
      signal,
    });
    if (!response.ok) throw await refusalIn(response);
    return response.json();
  };
}
