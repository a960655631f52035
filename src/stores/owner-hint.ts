/** The `localStorage` entry, and the event of its making. It is no secret and grants nothing. */
export const OWNER_HINT = 'owner';

/** Whether this browser has logged in, so that its pages should load the owner's code. */
export function hasOwnerHint(): boolean {
  try {
    return localStorage.getItem(OWNER_HINT) !== null;
  } catch {
    return false;
  }
}

export function setOwnerHint(isOwner: boolean): void {
  try {
    if (isOwner) localStorage.setItem(OWNER_HINT, '1');
    else localStorage.removeItem(OWNER_HINT);
  } catch {
    // With storage blocked, only this page and the admin know the owner.
  }
  if (isOwner) globalThis.dispatchEvent?.(new Event(OWNER_HINT));
}
