import { ownerCall } from '../../../stores/owner-call.ts';
import { $role } from '../../../stores/role.ts';
import { TypingStorage } from './typing-storage.ts';

const SEND_IN_MS = { settled: 0, typed: 700, failed: 5_000 };
/** On a poor connection a screen opens with what the browser has. */
const LONGEST_WAIT_MS = 3_000;

const waiting = new Set<keyof typeof SEND_IN_MS>();
let isConnected = false;

export const browserTyping = new TypingStorage({
  local: () => localStorage,
  call: ownerCall,
  // A later keystroke does not put the sending off, or steady typing would never be sent.
  onUnsent(reason) {
    if (!isConnected || waiting.has(reason)) return;
    // Logging in sends it.
    if (reason === 'failed' && $role.get() === 'expired') return;
    waiting.add(reason);
    setTimeout(() => {
      waiting.delete(reason);
      void browserTyping.send();
    }, SEND_IN_MS[reason]);
  },
});

globalThis.addEventListener?.('beforeunload', (event) => {
  if (browserTyping.$unkeptKeys.get().length > 0) event.preventDefault();
});

/** Fetches what was typed elsewhere, or before the browser's storage was erased. */
export function renewTyping(): Promise<unknown> {
  const waited = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  return Promise.race([browserTyping.renew(), waited]);
}

/** Keeps the server's copies level with the browser's, until the function that it gives is called. */
export function connectTyping(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const catchUp = (): void => void (document.hidden ? browserTyping.send() : browserTyping.renew());
  document.addEventListener('visibilitychange', catchUp, { signal });
  addEventListener('online', catchUp, { signal });
  const stopWatchingRole = $role.listen((role) => role === 'owner' && catchUp());
  isConnected = true;
  return () => {
    isConnected = false;
    listening.abort();
    stopWatchingRole();
  };
}
