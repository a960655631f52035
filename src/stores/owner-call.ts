import type { Client } from '../api/client.ts';
import { ApiError } from '../api/errors.ts';
import { ROUTES } from '../api/routes/all.ts';
import { isWrite } from '../api/routes/route.ts';
import { browserClient } from './api.ts';
import { invalidate } from './cache.ts';
import { noteSaved } from './last-saved.ts';
import { log } from './log.ts';
import { $role } from './role.ts';

/** The cache's keys for the lists that every screen rests on. */
export const LIST_KEYS = { players: 'players', tournaments: 'tournaments' };

const api = browserClient(ROUTES);

// While the session was over, the open calls answered as to a visitor and left drafts out.
$role.listen((role, before) => void (role === 'owner' && before === 'expired' && invalidate()));

const watchingSession: Client = async (name, options) => {
  const wasExpired = $role.get() === 'expired';
  try {
    const answer = await api(name, options);
    // The owner has logged in again in another tab.
    if (wasExpired && ROUTES[name].who === 'owner') $role.set('owner');
    return answer;
  } catch (error) {
    log('api', `${name} failed: ${error}`);
    if (!(error instanceof ApiError) || error.code !== 'unauthorised') throw error;
    if (!wasExpired && $role.get() === 'owner') $role.set('expired');
    throw new ApiError('unauthorised', 'Your session had ended. Once logged in, try again.');
  }
};

/** The API for the owner's screens. A write resolves once all that is in view shows its effect. */
export const ownerCall: Client = async (name, options) => {
  const { stale, saves } = ROUTES[name];
  if (!isWrite(ROUTES[name]) || stale === 'nothing' || 'dry_run' in Object(options?.params))
    return watchingSession(name, options);

  const answer = await watchingSession(name, options).catch((error: unknown) => {
    // A refusal may show the screen to be out of date, and a lost reply may hide a save.
    if ($role.get() !== 'expired') {
      void invalidate((key) => stale === 'lists, even if refused' || !(key in LIST_KEYS));
    }
    throw error;
  });
  log('admin', `${name} succeeded`);
  noteSaved(saves, answer, options?.input);
  await invalidate((key) => key !== LIST_KEYS.players || stale !== 'all but players');
  return answer;
};
