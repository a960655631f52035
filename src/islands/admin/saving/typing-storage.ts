import { atom, computed, type ReadableAtom } from 'nanostores';
import type { Client } from '../../../api/client.ts';
import { ApiError } from '../../../api/errors.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { TypingCopy } from '../../../api/records/typing.ts';
import { newRequestId } from '../ui/request-id.ts';
import { DeviceCopies } from './device-copies.ts';

/** The desk's outbox reaches the server as notes, so it needs no copy there. */
export const DESK_OUTBOX = 'desk:outbox';

type Reason = 'typed' | 'settled' | 'failed';

interface Options {
  /** Asked for at each use, since a browser that blocks storage throws on the very asking. */
  local: () => Storage;
  call: Client;
  /** Asks for a call of `send`. */
  onUnsent?: (reason: Reason) => void;
}

/**
 * Unsaved typing by key, in the browser and on the server. A browser writes only to copies of its
 * own: typing on in another's makes a new copy, and a save or a discard settles them both.
 */
export class TypingStorage {
  /** The keys whose newest text failed to reach the server. */
  readonly $unsentKeys = atom<string[]>([]);
  /** The keys whose newest text the browser would not store. */
  readonly $unkeptKeys: ReadableAtom<string[]>;
  /** Rises when texts may have changed, other than by a write. */
  readonly $renewals = atom(0);

  readonly #device: DeviceCopies;
  readonly #call: Client;
  readonly #onUnsent: Options['onUnsent'];
  /** By id. */
  readonly #queue = new Map<string, TypingCopy>();
  /** By id, the last serial that was settled or carried on, which must not be offered again. */
  readonly #spent = new Map<string, number>();
  /** Those that only the server has, newest first. */
  #offered: TypingCopy[] = [];
  /** By key, the offer as it was read. What its writer has typed since must not be settled here. */
  readonly #shown = new Map<string, TypingCopy | undefined>();

  constructor({ local, call, onUnsent }: Options) {
    this.#device = new DeviceCopies(local);
    this.$unkeptKeys = computed(this.#device.$inMemory, (copies) => Object.keys(copies));
    this.#call = call;
    this.#onUnsent = onUnsent;
  }

  keptKeys(): string[] {
    return [...new Set([...this.#device.all(), ...this.#offers()].map(({ key }) => key))];
  }

  read(key: string): string | null {
    const own = this.#device.get(key);
    const offer = own ? undefined : this.#offers().find((each) => each.key === key);
    this.#shown.set(key, offer);
    return (own ?? offer)?.text ?? null;
  }

  /** `fromKey` names typing that moves to this key. */
  write(key: string, text: string, fromKey = key): void {
    const own = this.#device.get(key) ?? this.#device.get(fromKey);
    const offer = own ? undefined : this.#takeShown(fromKey);
    const from = offer ? { id: offer.id, serial: offer.serial } : null;
    const copy = own
      ? { ...own, key, text, serial: own.serial + 1 }
      : { id: newRequestId(), key, text, serial: 1, from };
    this.#spend(from);
    const isStored = this.#device.put(copy);
    if (own && own.key !== key) {
      this.#noteUnsent(own.key, false);
      if (isStored) this.#device.remove(own.key);
    }
    this.#enqueue(copy, 'typed');
  }

  /** For typing that has been saved or discarded. */
  settle(key: string): void {
    const copy = this.#device.get(key) ?? this.#takeShown(key);
    if (!copy) return;
    const settled = { ...copy, text: null };
    // Typing that could not be stored after a move is still under its earlier key too.
    for (const onDevice of this.#device.all())
      if (onDevice.id === copy.id) this.#device.remove(onDevice.key);
    this.#device.remove(key);
    if (key !== DESK_OUTBOX) this.#device.noteSettled(settled);
    this.#spend(copy);
    this.#noteUnsent(key, false);
    this.#enqueue(settled, 'settled');
  }

  /** Another tab has dealt with this key, and so with what was offered for it. */
  withdrawOffers(key: string): void {
    this.#offered = this.#offered.filter((offer) => offer.key !== key);
  }

  /** Never throws. */
  async send(): Promise<void> {
    const copies = [...this.#queue.values()];
    this.#queue.clear();
    await Promise.all(copies.map((copy) => this.#sendOne(copy)));
  }

  /** Brings the browser and the server level. Never throws: offline, the browser's copies serve. */
  async renew(): Promise<void> {
    const settled = this.#device.settled();
    const onDeviceBefore = this.#device.all();
    const kept = await this.#call('getTyping').catch(() => null);
    if (!kept) return;

    const onDevice = this.#device.all();
    for (const own of onDevice) {
      const theirs = kept.find(({ id }) => id === own.id);
      if (!theirs || theirs.serial < own.serial) this.#enqueue(own);
      // The server rewrites what a text refers to, as when two players are merged.
      else if (theirs.text !== own.text) this.#device.put({ ...theirs, key: own.key });
    }
    for (const copy of settled) this.#enqueue(copy);
    for (const copy of settled) this.#spend(copy);
    for (const { from } of [...kept, ...onDevice, ...settled]) this.#spend(from);
    const ownIds = new Set([...onDeviceBefore, ...onDevice].map(({ id }) => id));
    this.#offered = kept.filter(({ id }) => !ownIds.has(id));
    await this.send();
    this.#announce();
  }

  async #sendOne(copy: TypingCopy): Promise<void> {
    const { id, key, serial, text } = copy;
    const isNewest = (): boolean => {
      const own = this.#device.get(key);
      return own?.id === id && own.serial === serial;
    };
    if (text && text.length > LIMITS.typingCopyCharacters) return this.#noteUnsent(key, true);
    try {
      const { is_settled } = await this.#call('saveTyping', { input: copy });
      this.#noteUnsent(key, false);
      if (text === null) this.#device.forgetSettled(copy);
      else if (is_settled && isNewest()) {
        this.#device.remove(key);
        this.#announce();
      }
    } catch (error) {
      if (text !== null && this.#device.get(key)?.id === id) this.#noteUnsent(key, true);
      const isRefusal =
        error instanceof ApiError && ['bad_input', 'too_large'].includes(error.code);
      if (isRefusal || (text !== null && !isNewest())) return;
      this.#enqueue(copy, 'failed');
    }
  }

  #enqueue(copy: TypingCopy, reason?: Reason): void {
    if (copy.key === DESK_OUTBOX) return;
    this.#queue.set(copy.id, copy);
    if (reason) this.#onUnsent?.(reason);
  }

  #offers(): TypingCopy[] {
    return this.#offered.filter(({ id, serial }) => serial > (this.#spent.get(id) ?? 0));
  }

  #takeShown(key: string): TypingCopy | undefined {
    const offer = this.#shown.get(key);
    this.#shown.delete(key);
    return offer;
  }

  #spend(copy: TypingCopy['from']): void {
    if (copy) this.#spent.set(copy.id, Math.max(copy.serial, this.#spent.get(copy.id) ?? 0));
  }

  #noteUnsent(key: string, isUnsent: boolean): void {
    const keys = this.$unsentKeys.get();
    if (keys.includes(key) === isUnsent) return;
    this.$unsentKeys.set(isUnsent ? [...keys, key] : keys.filter((other) => other !== key));
  }

  #announce(): void {
    this.$renewals.set(this.$renewals.get() + 1);
  }
}
