import { setTimeout as sleep } from 'node:timers/promises';

export const TEST_OWNER_KEY = 'owner-key-for-tests-only';

export type OwnerApi = ReturnType<typeof ownerApiAt>;

/** The owner's calls to a running server. Each gives the reply's JSON, or throws its error. */
export function ownerApiAt(
  url: string,
  key = TEST_OWNER_KEY,
  send: (url: URL, init: RequestInit) => Response | Promise<Response> = fetch,
) {
  async function call(method: string, path: string, body?: unknown): Promise<any> {
    const isFile = typeof body === 'string' || body instanceof Uint8Array;
    const response = await send(new URL(path, url), {
      method,
      headers: {
        authorization: `Bearer ${key}`,
        ...(!(body instanceof Uint8Array) && {
          'content-type': isFile ? 'text/csv' : 'application/json',
        }),
      },
      body: isFile ? (body as BodyInit) : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  }

  async function untilSettled() {
    for (const deadline = Date.now() + 110_000; Date.now() < deadline; await sleep(50)) {
      const status = await call('GET', '/api/publish');
      if (status.state !== 'pending' && status.state !== 'building') return status;
    }
    throw new Error(`${url} is still publishing.`);
  }

  return {
    url,
    key,
    call,
    get: (path: string) => call('GET', path),
    post: (path: string, body?: unknown) => call('POST', path, body),
    addTournament: (tournament: object) => call('POST', '/api/tournaments', tournament),
    addPlayer: (player: object) => call('POST', '/api/service.php/player/add/', player),
    addMatch: (match: object) => call('POST', '/api/service.php/matches/add/', match),
    addStatements: (match_id: number, statements: object[]) =>
      call('POST', '/api/service.php/statements/add/', { match_id, statements }),
    deleteMatch: (id: number) => call('GET', `/api/service.php/deleteMatch/${id}/`),
    /** Sets a scene, so whatever is odd in it is right as it stands. */
    importCsv: (csv: string, query = '?') =>
      call('POST', `/api/import${query}&choices={"all":"as_stated"}`, csv),
    async discardTyping() {
      for (const copy of await call('GET', '/api/typing'))
        await call('POST', '/api/typing', { ...copy, text: null });
    },
    untilSettled,
    /** Waits until every saved change is on the site. */
    async untilLive() {
      const status = await untilSettled();
      if (status.state !== 'live')
        throw new Error(`Publishing is ${status.state}: ${status.error}`);
    },
  };
}
