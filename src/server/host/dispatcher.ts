import type { IncomingMessage, RequestListener } from 'node:http';
import { finished } from 'node:stream/promises';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { SAFETY_HEADERS } from '../../site/headers.ts';
import { withinBase } from '../../site/paths.ts';

const API_PATH = /^\/(?:api(?:[/?]|$)|s\/)/;
const LINGER_MS = 10_000;

const API_HEADERS = new Map(Object.entries(SAFETY_HEADERS));

export interface DispatcherOptions {
  api: { fetch: Parameters<typeof getRequestListener>[0] };
  pages: RequestListener;
  base: string;
}

/**
 * Closing a connection with unread input resets it, and a caller still sending then never sees why
 * it was refused. So the refusal is sent at once, but ends only when the rest has been thrown away.
 */
async function lingering(refusal: Response, incoming: IncomingMessage): Promise<Response> {
  const bytes = new Uint8Array(await refusal.arrayBuffer());
  const headers = new Headers(refusal.headers);
  headers.set('content-length', `${bytes.length}`);
  const body = new ReadableStream({
    start: (stream) => stream.enqueue(bytes),
    async pull(stream) {
      incoming.removeAllListeners('data').resume();
      await finished(incoming, { signal: AbortSignal.timeout(LINGER_MS) }).catch(() => undefined);
      stream.close();
    },
  });
  return new Response(body, { status: refusal.status, headers });
}

/** Sends calls and short links to the API, under the site's sub-path or not; the rest are pages. */
export function createDispatcher(options: DispatcherOptions): RequestListener {
  const api = getRequestListener(async (request, env) => {
    const reply = (await options.api.fetch(request, env)) as Response;
    const { incoming } = env as HttpBindings;
    return reply.status < 400 || incoming.complete ? reply : lingering(reply, incoming);
  });
  return (request, response) => {
    const asked = request.url ?? '/';
    const path = withinBase(options.base, asked) ?? asked;
    if (!API_PATH.test(path)) return options.pages(request, response);

    response.setHeaders(API_HEADERS);
    request.url = path;
    void api(request, response);
  };
}
