import { atom } from 'nanostores';
import { ownerCall } from './admin/owner-call.ts';

/** The matches deleted from this public page, oldest first. The page itself changes only later. */
export const $deletedIds = atom<number[]>([]);
/** Why the last deletion or undoing failed. */
export const $deletionFailure = atom<{ verb: 'deleted' | 'restored'; cause: unknown } | null>(null);

const inTrash = new Set<number>();
let lastCall = Promise.resolve();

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
    $deletionFailure.set({ verb: isDeleted ? 'deleted' : 'restored', cause });
  }
}

/** Shows the change at once. Calls go in turn, so that Undo cannot overtake its deletion. */
export function setDeleted(id: number, isDeleted: boolean): Promise<void> {
  mark(id, isDeleted);
  $deletionFailure.set(null);
  return (lastCall = lastCall.then(() => tellServer(id)));
}
