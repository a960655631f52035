import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import type { Store } from '../db/store.ts';

const COST = 2 ** 15;
const KEY_BYTES = 32;

function derive(password: string, salt: string, cost: number): Promise<Buffer> {
  // Keyboards differ in how they compose an accent.
  const text = password.normalize('NFKC');
  return new Promise((resolve, reject) => {
    scrypt(text, salt, KEY_BYTES, { cost, maxmem: 256 * 8 * cost }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function isOwnerPassword(store: Store, password: string): Promise<boolean> {
  const [, cost, salt, key] = store.owner.passwordHash()?.split('$') ?? [];
  if (!salt || !key) return false;
  return timingSafeEqual(await derive(password, salt, Number(cost)), Buffer.from(key, 'base64url'));
}

/** Stores the password's hash, and ends every session but the one that is kept. */
export async function setOwnerPassword(
  store: Store,
  password: string,
  keptSession?: string,
): Promise<void> {
  const salt = randomBytes(16).toString('base64url');
  const key = (await derive(password, salt, COST)).toString('base64url');
  await store.write(() => {
    store.owner.setPasswordHash(['scrypt', COST, salt, key].join('$'));
    store.sessions.removeAllBut(keptSession);
  });
}

/** Lower case in groups of five, since it will be typed on a phone. */
export function makePassword(): string {
  return randomBytes(10)
    .toString('hex')
    .replace(/.{5}(?=.)/g, '$&-');
}

/** Applies the chosen password. With none chosen or stored, makes one and gives it back. */
export async function ensureOwnerPassword(
  store: Store,
  chosen: string | undefined,
): Promise<string | undefined> {
  if (chosen) {
    if (!(await isOwnerPassword(store, chosen))) await setOwnerPassword(store, chosen);
    return undefined;
  }
  if (store.owner.passwordHash()) return undefined;
  const made = makePassword();
  await setOwnerPassword(store, made);
  return made;
}
