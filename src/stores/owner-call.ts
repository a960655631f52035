import { CALLS, isWrite, type CallName } from '../api/calls.ts';
import type { Client } from '../api/client.ts';
import { ApiError } from '../api/errors.ts';
import { api } from './api.ts';
import { invalidate } from './cache.ts';
import { $lastSaved, noteSaved } from './last-saved.ts';
import { log } from './log.ts';
import { $role } from './role.ts';

/** The cache's keys for the lists that every screen rests on. */
export const LIST_KEYS = { players: 'players', tournaments: 'tournaments' };

/** The players' list is by far the longest answer, so the commonest writes spare it. */
const LEAVES_PLAYERS: CallName[] = [
  'saveArticle',
  'saveMatch',
  'saveMatches',
  'saveStatements',
  'deleteMatch',
];

const SAVES_NO_RECORD: CallName[] = [
  'makeBackup',
  'setPassword',
  'checkBackup',
  'uploadBackup',
  'cancelRestore',
  'takeOver',
  'followArticle',
  'unfollowArticle',
  'checkArticle',
  'dismissArticleResults',
];

const CHANGES_LISTS: CallName[] = [
  'savePlayer',
  'deletePlayer',
  'mergePlayers',
  'saveTournament',
  'confirmSheet',
  'deleteTournament',
];

// While the session was over, the open calls answered as to a visitor and left drafts out.
$role.listen((role, before) => void (role === 'owner' && before === 'expired' && invalidate()));

const watchingSession: Client = async (name, options) => {
  const wasExpired = $role.get() === 'expired';
  try {
    const answer = await api(name, options);
    // The owner has logged in again in another tab.
    if (wasExpired && CALLS[name].who === 'owner') $role.set('owner');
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
  const isTrial =
    name === 'reviewPaste' ||
    name === 'saveTextPicture' ||
    name === 'reviewSheet' ||
    'dry_run' in Object(options?.params);
  // Notes and typing change no record and no page, and their stores renew themselves.
  if (isTrial || name === 'saveNotes' || name === 'saveTyping' || !isWrite(CALLS[name]))
    return watchingSession(name, options);

  const answer = await watchingSession(name, options).catch((error: unknown) => {
    // A refusal may show the screen to be out of date, and a lost reply may hide a save.
    if ($role.get() !== 'expired') {
      void invalidate((key) => CHANGES_LISTS.includes(name) || !(key in LIST_KEYS));
    }
    throw error;
  });
  log('admin', `${name} succeeded`);
  // Statements are as public as their match, of which the answer says nothing.
  if (name === 'saveStatements')
    $lastSaved.set({ kind: 'match', id: Object(options?.input).match_id });
  else if (!SAVES_NO_RECORD.includes(name)) noteSaved(answer);
  await invalidate((key) => key !== LIST_KEYS.players || !LEAVES_PLAYERS.includes(name));
  return answer;
};
