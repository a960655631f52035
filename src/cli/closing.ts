import type { IncomingMessage, Server, ServerResponse } from 'node:http';

const LINGER_MS = 10_000;
const SWEEP_MS = 50;
/** For replies to reach their callers, once the last has been made. */
const GRACE_MS = 5_000;
const LONGEST_WAIT_MS = 120_000;

/** Pages are answered at once and have no body to wait for, so they skip the cost of being watched. */
function isPageView({ method, url = '' }: IncomingMessage): boolean {
  return method === 'GET' && !url.includes('/api/');
}

/**
 * Closing a connection with unread input resets it, and a caller still sending then never sees
 * why it was refused. So the rest is read and thrown away, for a while.
 */
export function lingerOnClose(server: Server): void {
  server.on('connection', (socket) => {
    socket.destroySoon = (): void => {
      socket.end();
      const cutOff = setTimeout(() => socket.destroy(), LINGER_MS).unref();
      socket.once('close', () => clearTimeout(cutOff));
    };
  });
  server.on('request', (request, response) => {
    if (isPageView(request)) return;
    response.once('finish', () => request.removeAllListeners('data').resume());
  });
}

const repliesUnderWay = new WeakMap<Server, Set<ServerResponse>>();

/** Lets `closeServer` know what is still to be answered. */
export function trackReplies(server: Server): void {
  const underWay = new Set<ServerResponse>();
  repliesUnderWay.set(server, underWay);
  server.on('request', (request, response) => {
    if (!server.listening) response.shouldKeepAlive = false;
    if (isPageView(request)) return;
    underWay.add(response);
    response.once('close', () => underWay.delete(response));
  });
}

/** Takes no more requests, and waits for bodies still arriving and for work under way. */
export async function closeServer(server: Server): Promise<void> {
  const start = performance.now();
  let busyAt = start;
  const sweep = setInterval(() => {
    const now = performance.now();
    if (
      repliesUnderWay
        .get(server)
        ?.values()
        .some(({ headersSent }) => !headersSent)
    )
      busyAt = now;
    if (now > Math.min(busyAt + GRACE_MS, start + LONGEST_WAIT_MS)) server.closeAllConnections();
    else server.closeIdleConnections();
  }, SWEEP_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
}
