import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { z } from 'zod';
import { ApiError } from '../../api/errors.ts';
import { counted } from '../../squash/text/wording.ts';
import { systemClock, type Clock } from '../clock.ts';
import { readReply, REDIRECTS } from '../http/read-reply.ts';
import { pageInReply, pageQuery, notAllowed, readAddress, type WikiPage } from './page.ts';
import { contactsOf } from './contact.ts';
import { isWikimedia, mayFetch, mayRedirect } from './hosts.ts';

const MAX_BYTES = 8 * 1024 * 1024;
const TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 3;
/** A pause this short is sat out once. A longer one is reported, and kept to. */
const SHORT_PAUSE_SECONDS = 5;
const UNSTATED_PAUSE_SECONDS = 60;
const LONGEST_PAUSE_SECONDS = 7 * 24 * 3600;
/** A wiki whose databases are further behind than this turns a background request away. */
const MAX_LAG_SECONDS = 5;

export interface WikiClientOptions {
  /** This and the site's contact text tell the wiki's keepers who is asking. */
  siteUrl: () => string;
  contactText?: () => string;
  /** The folder that holds `api.php` on one wiki besides Wikimedia's, with no last slash. */
  wikiUrl?: string | undefined;
  clock?: Clock;
  timeoutMs?: number;
  maxBytes?: number;
  /** Ends the request under way, and those that wait. */
  signal?: AbortSignal | undefined;
}

export interface WikiFile {
  bytes: Uint8Array;
  type: string | null;
}

/** Each fails with an `ApiError` that a screen can show. */
export interface WikiClient {
  /** The wiki that the settings name, if any. */
  wikiUrl?: string | undefined;
  /** A poll is a request that nobody is waiting for. */
  wikiPage(address: string, purpose?: { isPoll: boolean }): Promise<WikiPage>;
  /** A reply of MediaWiki's API. One that holds an error fails. */
  json(address: string | URL): Promise<unknown>;
  bytes(address: string | URL, limits?: { maxBytes?: number }): Promise<WikiFile>;
}

const apiRefusal = z.object({ error: z.object({ code: z.string(), info: z.string().optional() }) });

const NO_CONTACT =
  'Wikipedia asks for a contact address before a program reads it unattended. Add your email address to the contact text under More → Site. Until then, press Check now.';

const unavailable = (message: string): ApiError => new ApiError('unavailable', message);

function askedToWait(url: URL, seconds: number): ApiError {
  const pause =
    seconds < 120 ? counted(seconds, 'second') : counted(Math.ceil(seconds / 60), 'minute');
  return new ApiError(
    'unavailable',
    `${url.host} is busy, and asks for a pause. Try in ${pause}.`,
    {
      retryAfterSeconds: seconds,
    },
  );
}

/** Retry-After is a number of seconds or a date. */
function pauseAskedBy({ headers, status }: Response, now: Date): number | undefined {
  const text = headers.get('retry-after')?.trim() ?? '';
  const seconds = /^\d+$/.test(text) ? Number(text) : (Date.parse(text) - now.getTime()) / 1000;
  if (Number.isNaN(seconds)) return status === 429 ? UNSTATED_PAUSE_SECONDS : undefined;
  return Math.min(Math.max(Math.ceil(seconds), 1), LONGEST_PAUSE_SECONDS);
}

function refusedBy({ host }: URL, status: number): ApiError {
  if (status === 404) return unavailable(`${host} has nothing at that address.`);
  if (status >= 500) return unavailable(`${host} has a fault of its own. Try later.`);
  return unavailable(`${host} refused to answer this server.`);
}

/** The one way out to a wiki. Share it, as it is what keeps to one request at a time. */
export function createWikiClient(options: WikiClientOptions): WikiClient {
  const { wikiUrl, clock = systemClock, timeoutMs = TIMEOUT_MS } = options;
  const pausedUntil = new Map<string, number>();
  const keeperOf = (url: URL): string => (isWikimedia(url) ? 'Wikimedia' : url.origin);
  const contacts = (): string[] => contactsOf(options.siteUrl(), options.contactText?.() ?? '');
  const inTurn = pLimit(1);

  function startPause(url: URL, seconds: number): ApiError {
    pausedUntil.set(keeperOf(url), clock().getTime() + seconds * 1000);
    return askedToWait(url, seconds);
  }

  async function follow(first: URL, maxBytes: number, signal: AbortSignal): Promise<WikiFile> {
    const contact = contacts().join('; ');
    const headers = { 'user-agent': `SquashPreviews/1${contact && ` (${contact})`}` };
    for (let url = first, hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const response = await fetch(url, { headers, signal, redirect: 'manual' });
      const pause = pauseAskedBy(response, clock());
      if (response.ok && pause === undefined) {
        const bytes = await readReply(response.body, url, maxBytes);
        return { bytes, type: response.headers.get('content-type') };
      }
      await response.body?.cancel();
      if (pause !== undefined) throw startPause(url, pause);
      if (!REDIRECTS.has(response.status)) throw refusedBy(url, response.status);
      const next = URL.parse(response.headers.get('location') ?? '', url.href);
      if (!next || !mayRedirect(url, next)) {
        throw unavailable(`${url.host} pointed to another site, which was not followed.`);
      }
      url = next;
    }
    throw unavailable(`${first.host} kept pointing to other addresses. Try later.`);
  }

  async function attempt(url: URL, maxBytes: number): Promise<WikiFile> {
    const timeout = AbortSignal.timeout(timeoutMs);
    const signal = options.signal ? AbortSignal.any([timeout, options.signal]) : timeout;
    try {
      return await follow(url, maxBytes, signal);
    } catch (error) {
      if (error instanceof ApiError) throw error;
      if (timeout.aborted) throw unavailable(`${url.host} took too long to answer. Try later.`);
      throw unavailable(`${url.host} could not be reached from the server. Try later.`);
    }
  }

  async function takeTurn(url: URL, maxBytes: number): Promise<WikiFile> {
    const pauseLeft = (pausedUntil.get(keeperOf(url)) ?? 0) - clock().getTime();
    if (pauseLeft > 0) throw askedToWait(url, Math.ceil(pauseLeft / 1000));
    return pRetry(() => attempt(url, maxBytes), {
      retries: 1,
      minTimeout: 0,
      async shouldRetry({ error }) {
        const pause = error instanceof ApiError ? error.retryAfterSeconds : undefined;
        if (pause === undefined || pause > SHORT_PAUSE_SECONDS) return false;
        await sleep(pause * 1000);
        pausedUntil.delete(keeperOf(url));
        return true;
      },
    });
  }

  const bytes: WikiClient['bytes'] = async (address, limits = {}) => {
    const url = readAddress(String(address));
    if (!mayFetch(url, wikiUrl)) throw notAllowed(url);
    return inTurn(takeTurn, url, limits.maxBytes ?? options.maxBytes ?? MAX_BYTES);
  };

  const json: WikiClient['json'] = async (address) => {
    const text = new TextDecoder().decode((await bytes(address)).bytes);
    const url = readAddress(String(address));
    const { host } = url;
    let reply: unknown;
    try {
      reply = JSON.parse(text);
    } catch {
      throw unavailable(`${host} did not answer as a wiki does. Try later.`);
    }
    const refusal = apiRefusal.safeParse(reply).data?.error;
    if (!refusal) return reply;
    if (refusal.code === 'maxlag') throw startPause(url, MAX_LAG_SECONDS);
    throw unavailable(`${host} refused, saying: ${(refusal.info ?? refusal.code).slice(0, 200)}`);
  };

  const wikiPage: WikiClient['wikiPage'] = async (address, purpose) => {
    const page = readAddress(address);
    const query = pageQuery(page, wikiUrl);
    if (purpose?.isPoll) {
      if (isWikimedia(query) && contacts().length === 0) throw unavailable(NO_CONTACT);
      query.searchParams.set('maxlag', `${MAX_LAG_SECONDS}`);
    }
    return pageInReply(await json(query), page);
  };

  return { wikiUrl, wikiPage, json, bytes };
}
