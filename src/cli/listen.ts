import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { lingerOnClose, trackReplies } from './closing.ts';

export { closeServer } from './closing.ts';

const TIMEOUTS = {
  headersTimeout: 20_000,
  requestTimeout: 600_000,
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
  lingerOnClose(server);
  trackReplies(server);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw new Error(explain(cause as NodeJS.ErrnoException, host, port), { cause });
  }
  return { server, url: localUrl(host, (server.address() as AddressInfo).port) };
}
