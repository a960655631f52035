import { ApiError } from '../../api/errors.ts';
import { LIMITS } from '../../api/limits.ts';
import type { TypingCopy } from '../../api/records/typing.ts';
import type { Store } from '../db/store.ts';

/** Settles the copy and those that it carried on, but none that has been typed in since. */
function settle(store: Store, copy: TypingCopy): void {
  const seen = new Set<string>();
  let next: TypingCopy['from'] = copy;
  while (next && !seen.has(next.id)) {
    const { id, serial }: NonNullable<TypingCopy['from']> = next;
    const stored: TypingCopy =
      store.typingCopies.get(id) ?? (id === copy.id ? copy : { ...copy, id, serial, from: null });
    if (stored.serial > serial) return;
    store.typingCopies.put({ ...stored, serial, text: null }, store.now());
    seen.add(id);
    next = stored.from;
  }
}

function keep(store: Store, copy: TypingCopy, characters: number): void {
  if (copy.serial <= (store.typingCopies.get(copy.id)?.serial ?? 0)) return;
  if (store.typingCopies.charactersBesides(copy.id) + characters > LIMITS.allTypingCharacters) {
    const message = 'The server has no room for more unsaved typing. Save or discard some.';
    throw new ApiError('too_large', message);
  }
  store.typingCopies.put(copy, store.now());
}

/** Requests may come late, twice or out of order: the copy's serial decides. */
export function saveTypingCopy(store: Store, copy: TypingCopy): { is_settled: boolean } {
  if (copy.text === null) settle(store, copy);
  else keep(store, copy, copy.text.length);
  return { is_settled: store.typingCopies.get(copy.id)?.text === null };
}
