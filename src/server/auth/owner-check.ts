import { hash, timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import { CSRF_HEADER } from '../../api/routes/route.ts';
import { ApiError } from '../../api/errors.ts';
import type { Clock } from '../clock.ts';
import type { Store } from '../db/store.ts';
import type { ClientAddress } from '../http/client-address.ts';
import { createGuessThrottle } from './guess-throttle.ts';
import { hasSession } from './session-cookie.ts';

/** A key this long is past guessing, so it need not wait out someone else's guesses. */
const LONG_KEY = 32;

export interface OwnerCheckOptions {
  clock: Clock;
  store: Store;
  /** Has no last slash. */
  siteUrl: () => string;
  ownerKey: string | undefined;
  /** Lasts as long as this server. It lets the commands in without storing the owner's own key. */
  commandKey?: string;
}

export interface OwnerCheck {
  isOwnerKey(key: string): boolean;
  isFromAnotherSite(c: Context): boolean;
  /** Why the request is not the owner's; null if it is. */
  refusal(c: Context, call: { isWrite: boolean }): ApiError | null;
}

/** Takes as long however much of it is right. */
export function isSecret(given: string | undefined, secret: string | undefined): boolean {
  const digest = (text: string): Buffer => hash('sha256', text, 'buffer');
  return Boolean(given && secret && timingSafeEqual(digest(given), digest(secret)));
}

export function createOwnerCheck(
  { store, clock, ownerKey, commandKey, siteUrl }: OwnerCheckOptions,
  clientAddress: ClientAddress,
): OwnerCheck {
  const isOwnerKey = (key: string): boolean => isSecret(key, ownerKey);
  const throttle = createGuessThrottle(clock, 'keys');

  /** A right key forgives nothing, or a busy script would clear the way for a guesser beside it. */
  function keyRefusal(key: string, c: Context): ApiError | null {
    const isRight = isOwnerKey(key) || isSecret(key, commandKey);
    if (isRight && key.length >= LONG_KEY) return null;
    const address = clientAddress(c);
    // A short key waits even when it is right, or the reply would still tell a guesser so.
    const tooMany = throttle.refusal(address);
    if (tooMany || isRight) return tooMany;
    throttle.countWrong(address);
    return new ApiError('unauthorised', 'The key is wrong.');
  }

  function isFromAnotherSite(c: Context): boolean {
    const site = c.req.header('sec-fetch-site');
    if (site) return site !== 'same-origin' && site !== 'none';
    // Browsers send that header only over HTTPS or to this machine.
    const from = c.req.header('origin') ?? c.req.header('referer');
    const ownHosts = [c.req.url, siteUrl()].map((url) => new URL(url).host);
    return from !== undefined && !ownHosts.includes(URL.parse(from)?.host ?? '');
  }

  function refusal(c: Context, { isWrite }: { isWrite: boolean }): ApiError | null {
    const key = /^Bearer +(.+)$/i.exec(c.req.header('authorization') ?? '')?.[1];
    if (key) return keyRefusal(key, c);
    if (!hasSession(store, c)) {
      return new ApiError('unauthorised', 'Only the owner may do this. Log in first.', {
        forPrograms: 'Only the owner may do this. Log in, or send the key.',
      });
    }
    if (isFromAnotherSite(c)) return fromAnotherSite();
    if (isWrite && !c.req.header(CSRF_HEADER)) {
      return new ApiError(
        'forbidden',
        'The server could not tell that this came from the admin. Reload the page, and try again.',
        { forPrograms: `With the cookie, a write needs the ${CSRF_HEADER} header.` },
      );
    }
    return null;
  }

  return { isOwnerKey, isFromAnotherSite, refusal };
}

export function fromAnotherSite(): ApiError {
  const message = 'This came from another site. Open the admin at its own address, and try again.';
  return new ApiError('forbidden', message, { forPrograms: 'This came from another site.' });
}
