import { attempt } from './attempt.ts';
import type { Typing } from './fields.ts';
import { filledIn } from './kept-typing.ts';
import type { TypingStorage } from './typing-storage.ts';

export interface Storages {
  typing: TypingStorage;
  /** The tab's own, which remembers through a reload which typing was this tab's. */
  session: () => Storage;
}

interface Shape<Form> {
  noun: string;
  blank: Form;
}

type Found<Form> = Typing<Form> & { key: string; typedAt: number };

/** Browsers and servers hold typing under this word, though it is no draft. */
const prefixOf = (noun: string, id: number): string => `${noun}-draft:${id}:`;

/** What was typed for a record: this tab's first, then other tabs' and devices' from the newest. */
export function findTyping<Form extends object>(
  { noun, blank }: Shape<Form>,
  id: number,
  { typing, session }: Storages,
): Found<Form>[] {
  // An earlier version called the publication `release`.
  const whole = ({ release, ...typed }: { release?: unknown } = {}): Form =>
    filledIn(blank, { publication: release, ...typed });
  function read(key: string): Found<Form> {
    const { base, form, unanswered, typedAt } = JSON.parse(typing.read(key) ?? '') as Found<Form>;
    return {
      key,
      typedAt,
      base: whole(base),
      form: whole(form),
      unanswered: unanswered.map(whole),
    };
  }

  const prefix = prefixOf(noun, id);
  const ownKey = attempt(() => session().getItem(prefix));
  return typing
    .keptKeys()
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => attempt(() => read(key)) ?? [])
    .sort((a, b) => Number(b.key === ownKey) - Number(a.key === ownKey) || b.typedAt - a.typedAt);
}

/** Each open editor has a key of its own, so two tabs never overwrite each other's typing. */
export function claimKey(
  noun: string,
  id: number,
  editorId: string,
  { session }: Storages,
): string {
  const prefix = prefixOf(noun, id);
  attempt(() => session().setItem(prefix, prefix + editorId));
  return prefix + editorId;
}
