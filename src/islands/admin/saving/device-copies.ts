import { map } from 'nanostores';
import type { TypingCopy } from '../../../api/records/typing.ts';
import { newRequestId } from '../ui/request-id.ts';
import { attempt } from './attempt.ts';

/* A text stands under its own key, as in every release, and its label under another. */
const LABEL = 'copy:';
const SETTLED = 'settled:';
/** What earlier releases stored, with no label. */
const UNLABELLED = /^(?:match-draft:|article-draft:|form:|draw:|writing:|desk:paste$|new-ranking$)/;

interface Label extends Pick<TypingCopy, 'id' | 'serial' | 'from'> {
  length: number;
}

/** The copies that this browser typed. */
export class DeviceCopies {
  /** Those that the browser would not store, by key. */
  readonly $inMemory = map<Partial<Record<string, TypingCopy>>>();
  readonly #local: () => Storage;

  constructor(local: () => Storage) {
    this.#local = local;
  }

  get(key: string): TypingCopy | undefined {
    const text = attempt(() => this.#local().getItem(key));
    const unstored = this.$inMemory.get()[key];
    if (unstored || text === null) return unstored;
    const label = this.#parse<Label>(LABEL + key);
    const { id, serial, from } = label ?? { id: newRequestId(), serial: 0, from: null };
    if (label?.length === text.length) return { id, key, serial, text, from };
    if (this.#parse(key) === null) return undefined;
    // An earlier release wrote this text, and it may still be open in another tab.
    const copy = { id, key, serial: serial + 1, text, from };
    this.put(copy);
    return copy;
  }

  all(): TypingCopy[] {
    const stored = this.#keys().flatMap((key) =>
      key.startsWith(LABEL) ? key.slice(LABEL.length) : UNLABELLED.test(key) ? key : [],
    );
    const keys = new Set([...Object.keys(this.$inMemory.get()), ...stored]);
    return [...keys].flatMap((key) => this.get(key) ?? []);
  }

  /** Whether the browser stored it. */
  put(copy: TypingCopy): boolean {
    const { id, key, serial, text, from } = copy;
    const isStored = attempt(() => {
      this.#local().setItem(key, text ?? '');
      this.#local().setItem(
        LABEL + key,
        JSON.stringify({ id, serial, from, length: text?.length }),
      );
      return true;
    });
    this.$inMemory.setKey(key, isStored ? undefined : copy);
    return isStored ?? false;
  }

  remove(key: string): void {
    this.$inMemory.setKey(key, undefined);
    attempt(() => [LABEL + key, key].forEach((each) => this.#local().removeItem(each)));
  }

  /** The copies that were saved or discarded here, of which the server has yet to hear. */
  settled(): TypingCopy[] {
    const keys = this.#keys().filter((key) => key.startsWith(SETTLED));
    return keys.flatMap((key) => this.#parse<TypingCopy>(key) ?? []);
  }

  noteSettled(copy: TypingCopy): void {
    attempt(() => this.#local().setItem(SETTLED + copy.id, JSON.stringify(copy)));
  }

  forgetSettled({ id }: TypingCopy): void {
    attempt(() => this.#local().removeItem(SETTLED + id));
  }

  #keys(): string[] {
    const keyAt = (_: unknown, index: number): string => this.#local().key(index) ?? '';
    return attempt(() => Array.from(this.#local(), keyAt)) ?? [];
  }

  #parse<Value>(key: string): Value | null {
    return attempt(() => JSON.parse(this.#local().getItem(key) ?? '') as Value);
  }
}
