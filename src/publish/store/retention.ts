import { inSlices } from './in-slices.ts';
import type { Ledger } from './ledger.ts';
import { ALL_SUFFIXES, objectPath, sizeOf } from './objects.ts';

export const RELEASES_KEPT = 20;
/** The most that old releases may hold beyond the files of the newest. */
export const OLD_RELEASES_BYTES = 250_000_000;

/** Decides how far back releases are kept: by their number, and by the bytes that they hold. */
export class Retention {
  readonly #ledger: Ledger;
  readonly #objects: string;
  readonly #cap: number;
  /** By release, weighed once so that a save pays only for its own files. */
  readonly #replacedBytes = new Map<number, number>();

  constructor(ledger: Ledger, objects: string, cap = OLD_RELEASES_BYTES) {
    this.#ledger = ledger;
    this.#objects = objects;
    this.#cap = cap;
  }

  /** Of the finished releases, given newest first. */
  async oldestOf(ids: number[]): Promise<number | undefined> {
    for (const id of this.#replacedBytes.keys())
      if (!ids.includes(id)) this.#replacedBytes.delete(id);
    const candidates = ids.slice(0, RELEASES_KEPT);
    let bytes = 0;
    for (const id of candidates.slice(0, -1)) {
      // To keep the release before this one is to keep what this one replaced.
      bytes += this.#replacedBytes.get(id) ?? (await this.#weigh(id));
      if (bytes > this.#cap) return id;
    }
    return candidates.at(-1);
  }

  async #weigh(id: number): Promise<number> {
    let bytes = 0;
    for await (const hash of inSlices(this.#ledger.replacedBy(id))) {
      for (const end of ALL_SUFFIXES) bytes += sizeOf(objectPath(this.#objects, hash) + end) ?? 0;
      if (bytes > this.#cap) break;
    }
    this.#replacedBytes.set(id, bytes);
    return bytes;
  }
}
