import { atom } from 'nanostores';
import { api } from './api.ts';

/** `expired` is a session that ended under the owner's hands, whose screen must stay as it is. */
export type Role = 'unknown' | 'visitor' | 'owner' | 'expired';

export const $role = atom<Role>('unknown');

export async function checkSession(): Promise<void> {
  const { owner } = await api('getSession').catch(() => ({ owner: false }));
  $role.set(owner ? 'owner' : 'visitor');
}

export async function logIn(password: string): Promise<void> {
  await api('logIn', { input: { password } });
  $role.set('owner');
}

export function noteSessionEnded(): void {
  if ($role.get() === 'owner') $role.set('expired');
}
