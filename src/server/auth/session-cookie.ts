import { hash, randomBytes } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { Store } from '../db/store.ts';

const SESSION_SECONDS = 30 * 24 * 60 * 60;

const digest = (text: string): string => hash('sha256', text, 'base64url');

/** Browsers share cookies between the ports of a host, so each data folder has its own name. */
const cookieName = (store: Store): string => `session_${digest(store.dataDir).slice(0, 8)}`;

/** The hash by which the request's session is stored, if it has one. */
export function sessionOf(store: Store, c: Context): string | undefined {
  const token = getCookie(c, cookieName(store));
  return token && store.sessions.holds(digest(token), store.now()) ? digest(token) : undefined;
}

export const hasSession = (store: Store, c: Context): boolean => sessionOf(store, c) !== undefined;

export async function startSession(store: Store, c: Context): Promise<void> {
  const token = randomBytes(32).toString('base64url');
  const expiry = new Date(store.clock().getTime() + SESSION_SECONDS * 1000);
  await store.write(() => {
    store.sessions.removeExpired(store.now());
    store.sessions.add(digest(token), expiry.toISOString());
  });
  setCookie(c, cookieName(store), token, {
    httpOnly: true,
    sameSite: 'Strict',
    maxAge: SESSION_SECONDS,
    secure: (c.req.header('origin') ?? c.req.url).startsWith('https:'),
  });
}

export async function endSession(store: Store, c: Context): Promise<void> {
  const token = deleteCookie(c, cookieName(store));
  if (token) await store.write(() => store.sessions.remove(digest(token)));
}
