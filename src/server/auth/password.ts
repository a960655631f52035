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

async function hashOf(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = (await derive(password, salt, COST)).toString('base64url');
  return ['scrypt', COST, salt, key].join('$');
}

async function fitsHash(password: string, hash: string | undefined): Promise<boolean> {
  const [, cost, salt, key] = hash?.split('$') ?? [];
  if (!salt || !key) return false;
  return timingSafeEqual(await derive(password, salt, Number(cost)), Buffer.from(key, 'base64url'));
}

export const isOwnerPassword = (store: Store, password: string): Promise<boolean> =>
  fitsHash(password, store.owner.passwordHash());

interface Change {
  keptSession?: string | undefined;
  /** The OWNER_PASSWORD that no later start may put back. */
  replacedSetting?: string | undefined;
}

/** Stores the password's hash, and ends every session but the one that is kept. */
export async function setOwnerPassword(
  store: Store,
  password: string,
  { keptSession, replacedSetting }: Change = {},
): Promise<void> {
  const hash = await hashOf(password);
  const replacedHash = replacedSetting ? await hashOf(replacedSetting) : null;
  await store.write(() => {
    store.owner.setPasswordHash(hash, replacedHash);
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
    const isKnown =
      (await isOwnerPassword(store, chosen)) ||
      (await fitsHash(chosen, store.owner.replacedSettingHash()));
    if (!isKnown) await setOwnerPassword(store, chosen);
    return undefined;
  }
  if (store.owner.passwordHash()) return undefined;
  const made = makePassword();
  await setOwnerPassword(store, made);
  return made;
}
