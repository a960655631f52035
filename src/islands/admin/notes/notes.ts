import { persistentJSON } from '@nanostores/persistent';
import { atom, computed, onMount } from 'nanostores';
import type { ApiError } from '../../../api/errors.ts';
import type { NoteRecord } from '../../../api/records/note.ts';
import { failureOf } from '../../../stores/api.ts';
import { amendCached, cached, invalidate } from '../../../stores/cache.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $role } from '../../../stores/role.ts';
import { keptTyping } from '../saving/kept-typing.ts';
import { DESK_OUTBOX } from '../saving/typing-storage.ts';
import {
  fromBrowserNotes,
  inputsIn,
  noteOf,
  withChange,
  withoutSent,
  type BrowserNote,
  type NoteChange,
  type Outbox,
} from './outbox.ts';

/* The unsent state that the desk and the editor share. The server keeps it. */

const KEY = 'notes';
const TYPING_PAUSE_MS = 400;
const RETRY_MS = 5_000;

export const $savedNotes = cached(KEY, () => ownerCall('getNotes'));
export const $outbox = keptTyping<Outbox>(DESK_OUTBOX, {});
/** Why the outbox could not be sent. */
export const $outboxFailure = atom<ApiError | null>(null);

/** Gives any match's note. */
export const $noteOf = computed(
  [$savedNotes, $outbox],
  ({ value = [] }, outbox) =>
    (matchId: number): NoteRecord =>
      noteOf(value, outbox, matchId),
);

export const renewNotes = (): Promise<void> => invalidate((key) => key === KEY);

let timer: ReturnType<typeof setTimeout> | undefined;
function sendIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => sendNotes().catch(() => undefined), ms);
}

async function emptyOutbox(): Promise<void> {
  try {
    for (let sent = $outbox.get(); Object.keys(sent).length > 0; sent = $outbox.get()) {
      const saved = await ownerCall('saveNotes', { input: { notes: inputsIn(sent) } });
      amendCached(KEY, () => saved);
      // A reading that began before the write must not land after it.
      await renewNotes();
      $outbox.set(withoutSent($outbox.get(), sent));
    }
    $outboxFailure.set(null);
  } catch (error) {
    $outboxFailure.set(failureOf(error));
    if ($role.get() !== 'expired') sendIn(RETRY_MS);
    throw error;
  }
}

let sending: Promise<void> | null = null;

/** Resolves once the server has all that was tapped and typed here. A failure is tried again. */
export function sendNotes(): Promise<void> {
  return (sending ??= emptyOutbox().finally(() => (sending = null)));
}

export function amendNote(matchId: number, change: NoteChange): void {
  $outbox.set(withChange($outbox.get(), $noteOf.get()(matchId), change));
  sendIn('line' in change ? TYPING_PAUSE_MS : 0);
}

function adoptBrowserNotes(): void {
  const $earlier = persistentJSON<Record<number, BrowserNote>>('desk:notes', {});
  if (Object.keys($earlier.get()).length === 0) return;
  $outbox.set({ ...fromBrowserNotes($earlier.get()), ...$outbox.get() });
  $earlier.set({});
}

onMount($noteOf, () => {
  adoptBrowserNotes();
  sendIn(0);
  const listening = new AbortController();
  addEventListener('online', () => sendIn(0), { signal: listening.signal });
  const stopWatchingRole = $role.listen((role) => role === 'owner' && sendIn(0));
  return () => {
    listening.abort();
    stopWatchingRole();
  };
});
