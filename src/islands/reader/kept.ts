export interface ReaderPick {
  winnerId: string;
  loserId: string;
  /** An ISO instant, by the reader's own clock. */
  at: string;
  /** For the list on the record: "Ann One to beat Bea Two", and its preview. */
  words: string;
  url: string;
}

/** What a reader keeps in their browser, by its key there. */
interface Kept {
  /** By match id. */
  readerPicks: ReaderPick;
  /** By player id. */
  followedPlayers: true;
}

export const NOT_KEPT = 'Your browser would not save that. Allow this site to store data.';

/** Blocked or damaged storage reads as empty. */
export function kept<Key extends keyof Kept>(key: Key): Map<string, Kept[Key]> {
  try {
    return new Map(JSON.parse(localStorage[key]));
  } catch {
    return new Map();
  }
}

/** Sets one entry, or removes it, beside whatever other tabs have kept. False if it cannot. */
export function keep<Key extends keyof Kept>(key: Key, id: string, value?: Kept[Key]): boolean {
  const all = kept(key);
  if (value) all.set(id, value);
  else all.delete(id);
  return keepAll(key, all);
}

/** Replaces every entry. False if it cannot. */
export function keepAll<Key extends keyof Kept>(
  key: Key,
  all: Iterable<[string, Kept[Key]]>,
): boolean {
  try {
    localStorage.setItem(key, JSON.stringify([...all]));
    return true;
  } catch {
    return false;
  }
}

/** Draws now, after Back, and whenever another tab changes what is kept. */
export function drawKept(draw: () => void): void {
  draw();
  addEventListener('pageshow', ({ persisted }) => persisted && draw());
  addEventListener('storage', draw);
}
