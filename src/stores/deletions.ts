import { atom } from 'nanostores';
import pLimit from 'p-limit';
import { failureOf } from './api.ts';
import { ownerCall } from './owner-call.ts';

/* Delete with undo, for the admin's list and the public pages alike. */

/** The matches deleted from this page, oldest first. */
export const $deletedIds = atom<number[]>([]);
/** Why the last deletion or undoing failed. */
export const $deletionFailure = atom<{
  id: number;
  verb: 'deleted' | 'restored';
  reason: string;
} | null>(null);

/** While set, a tap on Delete or Undo may be the second of a double tap on this match. */
export const $justTappedId = atom<number | null>(null);
const DOUBLE_TAP_MS = 700;
let settling: ReturnType<typeof setTimeout> | undefined;

const inTrash = new Set<number>();
const inTurn = pLimit(1);

function mark(id: number, isDeleted: boolean): void {
  const others = $deletedIds.get().filter((other) => other !== id);
  $deletedIds.set(isDeleted ? [...others, id] : others);
}

async function tellServer(id: number): Promise<void> {
  const isDeleted = $deletedIds.get().includes(id);
  if (isDeleted === inTrash.has(id)) return;
  try {
    await ownerCall(isDeleted ? 'deleteMatch' : 'restoreMatch', { params: { id } });
    inTrash[isDeleted ? 'add' : 'delete'](id);
  } catch (cause) {
    mark(id, !isDeleted);
    $deletionFailure.set({
      id,
      verb: isDeleted ? 'deleted' : 'restored',
      reason: failureOf(cause).message,
    });
  }
}

/** Shows the change at once. Calls go in turn, so that Undo cannot overtake its deletion. */
export function setDeleted(id: number, isDeleted: boolean): Promise<void> {
  mark(id, isDeleted);
  $deletionFailure.set(null);
  return inTurn(tellServer, id);
}

/** What Delete and Undo do, which take each other's place under the finger. */
export function tapToSetDeleted(id: number, isDeleted: boolean): void {
  if ($justTappedId.get() === id) return;
  $justTappedId.set(id);
  clearTimeout(settling);
  settling = setTimeout(() => $justTappedId.set(null), DOUBLE_TAP_MS);
  void setDeleted(id, isDeleted);
}

/** A deleted match that the server lists again was restored elsewhere. */
export function noteListed(matches: { id: number }[]): void {
  for (const { id } of matches) if (inTrash.delete(id)) mark(id, false);
}
