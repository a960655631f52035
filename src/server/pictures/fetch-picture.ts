import type { IncomingMessage } from 'node:http';
import { get, type Agent } from 'node:https';
import type { LookupFunction } from 'node:net';
import { ApiError } from '../../api/errors.ts';
import { LIMITS } from '../../api/limits.ts';
import { readReply, REDIRECTS } from '../http/read-reply.ts';

const TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 3;
const HEADERS = {
  'user-agent': 'SquashPreviews/1',
  accept: 'image/jpeg,image/png,image/webp,image/*;q=0.8',
};

export interface FetchOptions {
  signal?: AbortSignal | undefined;
  timeoutMs?: number;
  maxBytes?: number;
  /** Tests name their own server with one of these two. */
  lookup?: LookupFunction;
  agent?: Agent;
}

const unavailable = (message: string): ApiError => new ApiError('unavailable', message);

/**
 * Where a picture would be asked for, whose `host` the owner must agree to; null if nowhere. Old
 * posts say http:// of hosts that have long had HTTPS, so that is asked instead.
 */
export function secureAddressOf(address: string, base?: URL): URL | null {
  const url = URL.parse(address.trim().replace(/^(?:http:)?\/\//i, 'https://'), base?.href);
  return url?.protocol === 'https:' && !url.username && !url.password ? url : null;
}

/** The agent judges the address that it is about to connect to, so DNS cannot change its answer. */
async function ask(url: URL, { signal, lookup, agent }: FetchOptions): Promise<IncomingMessage> {
  const { globalHttpsAgent } = await import('request-filtering-agent');
  const options = { headers: HEADERS, agent: agent ?? globalHttpsAgent, signal, lookup };
  return new Promise((resolve, reject) => get(url, options, resolve).on('error', reject));
}

async function follow(
  first: URL,
  hosts: ReadonlySet<string>,
  options: FetchOptions,
): Promise<Uint8Array> {
  for (let url = first, hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const reply = await ask(url, options);
    const { statusCode = 0, headers } = reply;
    if (statusCode === 200) return readReply(reply, url, options.maxBytes ?? LIMITS.pictureBytes);
    reply.destroy();
    if (statusCode === 404 || statusCode === 410)
      throw unavailable(`${url.host} no longer has the picture.`);
    if (!REDIRECTS.has(statusCode)) throw unavailable(`${url.host} would not give the picture.`);
    const next = secureAddressOf(headers.location ?? '', url);
    if (!next || !hosts.has(next.host))
      throw unavailable(`${url.host} pointed to a host that you have not agreed to.`);
    url = next;
  }
  throw unavailable(`${first.host} kept pointing to other addresses.`);
}

/**
 * The bytes at an address on one of the agreed hosts, over HTTPS and never from a private address.
 * They are not yet known to be a picture. It fails with an `ApiError` that a screen can show.
 */
export async function fetchPicture(
  address: string,
  hosts: ReadonlySet<string>,
  options: FetchOptions = {},
): Promise<Uint8Array> {
  const url = secureAddressOf(address);
  if (!url) throw unavailable('The picture has no web address that can be fetched.');
  if (!hosts.has(url.host)) throw unavailable(`You have not agreed to fetch from ${url.host}.`);
  const timeout = AbortSignal.timeout(options.timeoutMs ?? TIMEOUT_MS);
  const signal = options.signal ? AbortSignal.any([timeout, options.signal]) : timeout;
  try {
    return await follow(url, hosts, { ...options, signal });
  } catch (error) {
    if (error instanceof ApiError) throw error;
    if (timeout.aborted) throw unavailable(`${url.host} took too long to answer.`);
    // The agent's refusals differ from other faults only in their words.
    if (String(error).includes(' is not allowed. '))
      throw unavailable(`${url.host} leads to a private address, where nothing is fetched.`);
    throw unavailable(`${url.host} could not be reached over HTTPS.`);
  }
}
