import { isIP } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Who a limit is counted against. */
export type ClientAddress = (c: Context) => string;

/** Some proxies add the port, as in `192.0.2.1:5000` or `[2001:db8::1]:5000`. */
function readAddress(text = ''): Address | undefined {
  const bare = text.trim().replace(/^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/, '$1$2');
  return isIP(bare) && ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

function readRange(text: string): [Address, number] {
  if (text.includes('/')) return ipaddr.parseCIDR(text);
  const address = ipaddr.process(text);
  return [address, address.toByteArray().length * 8];
}

/** One IPv6 customer has a whole /64 to pick addresses from. */
function customerAt(address: Address): string {
  if (address instanceof ipaddr.IPv4) return address.toString();
  return `${new ipaddr.IPv6(address.parts.toSpliced(4, 4, 0, 0, 0, 0))}/64`;
}

/** Not `proxy-addr`, which takes a hop with a port for a new caller, and refuses a /0 range. */
export function createClientAddress(trustedProxies: string[] = []): ClientAddress {
  const ranges = trustedProxies.map(readRange);
  const isTrusted = (address: Address): boolean =>
    ranges.some((range) => range[0].kind() === address.kind() && address.match(range));

  return (c) => {
    let client = readAddress((c.env as HttpBindings | undefined)?.incoming?.socket.remoteAddress);
    // A call made inside the process has no socket.
    if (!client) return 'local';
    // Each proxy appends its caller, so all to the left of an untrusted hop may be made up.
    const hops = c.req.header('x-forwarded-for')?.split(',') ?? [];
    while (isTrusted(client)) {
      const caller = readAddress(hops.pop());
      if (!caller) break;
      client = caller;
    }
    return customerAt(client);
  };
}
