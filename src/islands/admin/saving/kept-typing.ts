import { useStore } from '@nanostores/react';
import { atom, onSet, type WritableAtom } from 'nanostores';
import { attempt } from './attempt.ts';
import { browserTyping } from './browser-typing.ts';

/* Typing is stored at each keystroke, since a phone closes a tab without a word. */

const isGroup = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Typing from an earlier version of a form, in today's shape. A field that it lacks, or holds
 * as another kind of value, comes from `blank`; so does a missing part of a group of fields.
 */
export function filledIn<Values extends object>(blank: Values, typed: unknown): Values {
  const fitting = Object.entries(isGroup(typed) ? typed : {}).flatMap(([name, value]) => {
    const usual: unknown = Reflect.get(blank, name);
    if (isGroup(usual)) return isGroup(value) ? [[name, { ...usual, ...value }]] : [];
    return usual == null || typeof usual === typeof value ? [[name, value]] : [];
  });
  return { ...blank, ...Object.fromEntries(fitting) };
}

/** What to say of the unsaved typing under this key. */
export function useUnsavedWords(key: string | null): string {
  const isUnkept = useStore(browserTyping.$unkeptKeys).some((other) => other === key);
  const hasUnsent = useStore(browserTyping.$unsentKeys).length > 0;
  if (isUnkept) return 'Not saved, and this browser cannot keep a copy.';
  return hasUnsent ? 'Not saved yet. Kept on this device only.' : 'Not saved yet. A copy is kept.';
}

const stores = new Map<string, WritableAtom>();

/**
 * The one store for this key. It outlives its screen and the page, and follows tabs and devices.
 * It is no `persistentAtom`, which drops a keystroke when the storage is full, and has one
 * storage for the whole page.
 */
export function keptTyping<Values extends object>(
  key: string,
  blank: Values,
): WritableAtom<Values> {
  const known = stores.get(key);
  if (known) return known;

  const $typing = atom(filledIn(blank, null));
  let shownText: string | null = null;
  let isReading = false;
  function showStored(): void {
    const text = browserTyping.read(key);
    if (text === shownText) return;
    const typed: unknown = attempt(() => JSON.parse(text ?? ''));
    [shownText, isReading] = [text, true];
    $typing.set(filledIn(blank, typed));
  }
  onSet($typing, ({ newValue }) => {
    if (isReading) return void (isReading = false);
    const text = JSON.stringify(newValue);
    shownText = text === JSON.stringify(blank) ? null : text;
    if (shownText === null) browserTyping.settle(key);
    else browserTyping.write(key, text);
  });

  showStored();
  browserTyping.$renewals.listen(showStored);
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key !== key) return;
    browserTyping.withdrawOffers(key);
    showStored();
  });
  stores.set(key, $typing);
  return $typing;
}
