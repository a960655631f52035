import { hash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OWNER_ONLY } from '../../storage/files.ts';

export const LINK_HOURS = 24;

// Beside the database, so that no backup holds it and no restore brings a used link back.
const fileIn = (dataDir: string): string => join(dataDir, 'password-link');

const digest = (token: string): string => hash('sha256', token, 'base64url');

/** Gives the secret of a link for choosing the password. Any earlier link stops working. */
export function makePasswordLink(dataDir: string, now: Date): string {
  const token = randomBytes(24).toString('base64url');
  const expiry = new Date(now.getTime() + LINK_HOURS * 60 * 60_000);
  writeFileSync(fileIn(dataDir), `${digest(token)} ${expiry.toISOString()}`, { mode: OWNER_ONLY });
  return token;
}

export function endPasswordLink(dataDir: string): void {
  rmSync(fileIn(dataDir), { force: true });
}

/** Whether the link was good. It never waits, so of two calls at once only one succeeds. */
export function spendPasswordLink(dataDir: string, token: string, now: Date): boolean {
  if (!existsSync(fileIn(dataDir))) return false;
  const [stored, expiry = ''] = readFileSync(fileIn(dataDir), 'utf8').split(' ');
  const isGood = stored === digest(token) && now < new Date(expiry);
  if (isGood) endPasswordLink(dataDir);
  return isGood;
}
