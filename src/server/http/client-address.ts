import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';

/** Who a limit is counted against. A call made inside the process has no socket. */
export function clientAddress(c: Context): string {
  return (c.env as HttpBindings | undefined)?.incoming?.socket.remoteAddress ?? 'local';
}
