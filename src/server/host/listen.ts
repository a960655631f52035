import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';

const SWEEP_MS = 50;
/** For replies to reach their callers, once the last has been made. */
const GRACE_MS = 5_000;
const LONGEST_WAIT_MS = 120_000;

/** Pages are answered at once and have no body to wait for, so they skip the cost of being watched. */
function isPageView({ method, url = '' }: IncomingMessage): boolean {
  return method === 'GET' && !url.includes('/api/');
}

const repliesUnderWay = new WeakMap<Server, Set<ServerResponse>>();

/** Lets `closeServer` know what is still to be answered. */
function trackReplies(server: Server): void {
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

const TIMEOUTS = {
  headersTimeout: 20_000,
  // A backup may be uploaded from a phone. A body that stalls is refused long before this.
  requestTimeout: 2 * 60 * 60_000,
  connectionsCheckingInterval: 5_000,
};
const LOOPBACK_FOR_ANY: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** The address at which this machine reaches a server that listens on the host and port. */
export function localUrl(host: string, port: number): string {
  const name = LOOPBACK_FOR_ANY[host] ?? host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}

function explain(cause: NodeJS.ErrnoException, host: string, port: number): string {
  if (cause.code === 'EADDRINUSE') {
    return `Port ${port} is already in use on ${host}. Stop what is using it, or set PORT to another.`;
  }
  if (cause.code === 'EACCES') return `This user may not use port ${port}. Set PORT above 1023.`;
  return `Cannot listen on ${host} (${cause.code}). Set HOST to an address of this machine.`;
}

export async function listen(host: string, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer(TIMEOUTS);
  trackReplies(server);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw new Error(explain(cause as NodeJS.ErrnoException, host, port), { cause });
  }
  return { server, url: localUrl(host, (server.address() as AddressInfo).port) };
}
