import { attempt } from './attempt.ts';
import { browserTyping } from './browser-typing.ts';
import type { TypingStorage } from './typing-storage.ts';
import type { Typing } from './fields.ts';

export interface LocalDraft<Form> extends Typing<Form> {
  key: string;
  typedAt: number;
}

export interface Storages {
  /** Outlives the tab and the browser's storage. */
  typing: TypingStorage;
  /** The tab's own, and outlives a reload. */
  session: () => Storage;
}

export interface LocalDrafts<Form> {
  /** This tab's draft first, then those of other tabs and devices from the newest. */
  of: (id: number) => LocalDraft<Form>[];
  /** Takes the place of the draft under `fromKey`. `isKept` is whether the browser stored it. */
  keep: (
    id: number,
    typing: Typing<Form>,
    fromKey: string | null,
  ) => { key: string; isKept: boolean };
  drop: (key: string) => void;
}

export const BROWSER: Storages = { typing: browserTyping, session: () => sessionStorage };

/** Each open editor writes under a key of its own, so two tabs never overwrite each other's typing. */
export function draftsOf<Form>(
  noun: string,
  whole: (typed: Form) => Form,
  { typing, session }: Storages,
): LocalDrafts<Form> {
  const prefixOf = (id: number): string => `${noun}-draft:${id}:`;
  const writer = crypto.getRandomValues(new Uint32Array(2)).join('-');

  function read(key: string): LocalDraft<Form> {
    const { base, form, unanswered, typedAt } = JSON.parse(
      typing.read(key) ?? '',
    ) as LocalDraft<Form>;
    return {
      key,
      typedAt,
      base: whole(base),
      form: whole(form),
      unanswered: unanswered.map(whole),
    };
  }

  return {
    of(id) {
      const prefix = prefixOf(id);
      const ownKey = attempt(() => session().getItem(prefix));
      return typing
        .keys()
        .filter((key) => key.startsWith(prefix))
        .flatMap((key) => attempt(() => read(key)) ?? [])
        .sort(
          (a, b) => Number(b.key === ownKey) - Number(a.key === ownKey) || b.typedAt - a.typedAt,
        );
    },
    keep(id, { base, form, unanswered }, fromKey) {
      const key = prefixOf(id) + writer;
      const text = JSON.stringify({ base, form, unanswered, typedAt: Date.now() });
      const isKept = typing.write(key, text, fromKey ?? key);
      attempt(() => session().setItem(prefixOf(id), key));
      return { key, isKept };
    },
    drop: (key) => typing.settle(key),
  };
}
