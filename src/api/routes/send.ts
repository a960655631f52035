import type { Output, SentInput, SentParams } from '../call-types.ts';
import type { CallName } from '../calls.ts';
import { ApiError, type ErrorBody } from '../errors.ts';
import { addressAt, CSRF_HEADER, type Route } from './route.ts';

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
export type Client<Names extends CallName = CallName> = <Name extends Names>(
  name: Name,
  options?: CallOptions<Name>,
) => Promise<Output<Name>>;

/** A proxy in front of a stopped server, or a network's login page, answers in its own way. */
async function answerIn(response: Response): Promise<unknown> {
  const body: unknown = await response.json().catch((error: unknown) => {
    if (!(error instanceof SyntaxError)) throw error;
  });
  if (response.ok && body !== undefined) return body;

  const { error, problems } = (body ?? {}) as Partial<ErrorBody>;
  if (!error?.code) {
    throw new ApiError(
      'unavailable',
      'The server could not be reached. Check your connection, or try again in a minute.',
      { forPrograms: `The reply (${response.status}) was not from the API.` },
    );
  }
  const retryAfterSeconds = Number(response.headers.get('retry-after')) || undefined;
  throw ApiError.fromBody({ error, problems }, retryAfterSeconds);
}

export function clientFor<Names extends CallName>(
  routes: Record<Names, Route>,
  { base, fetch: send }: ClientOptions,
): Client<Names> {
  return async (name, { params, input, signal } = {}) => {
    const isFile = typeof input === 'string' || input instanceof Blob;
    const response = await (send ?? fetch)(base + addressAt(routes[name], params as object), {
      method: routes[name].method,
      headers: {
        ...(routes[name].who === 'owner' && { [CSRF_HEADER]: '1' }),
        ...(input !== undefined && !isFile && { 'content-type': 'application/json' }),
      },
      body: isFile ? input : JSON.stringify(input),
      signal,
    });
    return (await answerIn(response)) as Output<typeof name>;
  };
}
