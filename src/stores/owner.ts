import { ApiError } from '../api/errors.ts';
import { api } from './api.ts';
import { log } from './log.ts';
import { hasOwnerHint, setOwnerHint } from './owner-hint.ts';
import { $role } from './role.ts';

export { $role } from './role.ts';

function become(role: 'owner' | 'visitor'): void {
  $role.set(role);
  setOwnerHint(role === 'owner');
}

async function askServer(): Promise<void> {
  // Being offline is not being logged out.
  const { owner } = await api('getSession').catch(() => ({ owner: hasOwnerHint() }));
  // A login or logout made meanwhile is newer than this answer.
  if ($role.get() === 'unknown') become(owner ? 'owner' : 'visitor');
}

let asking: Promise<void> | undefined;

/** Finds the role, once a page, however many islands want it. */
export async function checkSession(): Promise<void> {
  if ($role.get() !== 'unknown') return;
  await (asking ??= askServer().finally(() => (asking = undefined)));
}

/** With the secret of a one-time link, the password becomes the owner's. */
export async function logIn(password: string, link?: string): Promise<void> {
  try {
    await api('logIn', { input: { password, link } });
  } catch (error) {
    log('auth', error instanceof ApiError ? error.message : `Logging in failed: ${error}`);
    throw error;
  }
  become('owner');
}

/** Only the server can end the session, so the owner stays logged in if it cannot be reached. */
export async function logOut(): Promise<void> {
  await api('logOut');
  become('visitor');
}
