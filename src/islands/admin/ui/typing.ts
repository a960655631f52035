import { useStore } from '@nanostores/react';
import { atom, type WritableAtom } from 'nanostores';
import { attempt } from '../saving/attempt.ts';
import { browserTyping } from '../saving/browser-typing.ts';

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

/** The keys of typing that the browser would not store. */
export const $unkeptKeys = atom<string[]>([]);
globalThis.addEventListener?.('beforeunload', (event) => {
  if ($unkeptKeys.get().length > 0) event.preventDefault();
});

/** What to say of unsaved typing. `isKept` is whether the browser stored it. */
export function useUnsavedWords(isKept: boolean): string {
  const hasUnsent = useStore(browserTyping.$unsentKeys).length > 0;
  if (!isKept) return 'Not saved, and this browser cannot keep a copy.';
  return hasUnsent ? 'Not saved yet. Kept on this device only.' : 'Not saved yet. A copy is kept.';
}

/** The desk's outbox reaches the server as notes, and the others are not typing. */
const DEVICE_KEYS = ['desk:outbox', 'desk:notes', 'first-run'];

const onDevice: Pick<typeof browserTyping, 'read' | 'write' | 'settle'> = {
  read: (key) => attempt(() => localStorage.getItem(key)),
  write: (key, text) => attempt(() => localStorage.setItem(key, text)) !== null,
  settle: (key) => void attempt(() => localStorage.removeItem(key)),
};

const stores = new Map<string, WritableAtom>();

/** The one store for this key. It outlives its screen and the page, and follows tabs and devices. */
export function keptTyping<Values extends object>(
  key: string,
  blank: Values,
): WritableAtom<Values> {
  const known = stores.get(key);
  if (known) return known;

  const storage = DEVICE_KEYS.includes(key) ? onDevice : browserTyping;
  const valuesIn = (text: string | null): Values =>
    filledIn(
      blank,
      attempt(() => JSON.parse(text ?? '')),
    );
  let shownText = storage.read(key);
  const $typing = atom(valuesIn(shownText));
  const show = $typing.set;
  $typing.set = (values) => {
    const text = JSON.stringify(values);
    shownText = text === JSON.stringify(blank) ? null : text;
    if (shownText === null) storage.settle(key);
    const hasFailed = shownText !== null && !storage.write(key, text);
    const others = $unkeptKeys.get().filter((other) => other !== key);
    $unkeptKeys.set(hasFailed ? [...others, key] : others);
    show(values);
  };
  function showStored(): void {
    const text = storage.read(key);
    if (text !== shownText) show(valuesIn((shownText = text)));
  }
  if (storage === browserTyping) browserTyping.$renewals.listen(showStored);
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key !== key) return;
    browserTyping.withdrawOffers(key);
    showStored();
  });
  stores.set(key, $typing);
  return $typing;
}
