import { picturesIn } from '../../../api/writing/marks.ts';
import {
  mapReferences,
  NO_ID,
  referencesIn,
  type IdMap,
  type NumberedKind,
} from '../../../api/writing/references.ts';
import { listed } from '../../../squash/text/wording.ts';
import type { Store } from '../../db/store.ts';
import { missingPictures } from '../../pictures/picture-folder.ts';
import { RenamedPlayers } from '../resolve/renamed-players.ts';
import type { ExportDetails } from '../rows/export-details.ts';

export interface FollowedText {
  text: string;
  /** What could not be followed, as the rest of a sentence about the text. */
  loss: string | undefined;
}

/** What each id of the archive that an export came from has become in this one. */
export class ExportedIds {
  readonly #siteUrl: string | undefined;
  readonly #store: Store;
  readonly #numbers: Record<NumberedKind, Map<number, number>> = {
    match: new Map(),
    tournament: new Map(),
    article: new Map(),
  };
  readonly #players = new Map<string, string>();
  #renamed: RenamedPlayers | undefined;

  constructor(store: Store, siteUrl?: string) {
    this.#store = store;
    this.#siteUrl = siteUrl;
  }

  /** An id that two rows claim, as a copied row does, is followed only where it was kept. */
  note(kind: NumberedKind, exported: number | undefined, present: number): void {
    if (!exported) return;
    const earlier = this.#numbers[kind].get(exported) ?? present;
    const kept = [earlier, present].includes(exported) ? exported : NO_ID;
    this.#numbers[kind].set(exported, earlier === present ? present : kept);
  }

  notePlayer(exported: string, present: string): void {
    this.#players.set(exported, present);
  }

  /** A text may still name a player who was merged away before the export. */
  noteFormerIds({ players = [] }: ExportDetails): void {
    for (const { id_name, former_ids = [] } of players) {
      for (const former of former_ids) if (id_name) this.#players.set(former, id_name);
    }
  }

  find(kind: NumberedKind, exported: number): number | undefined {
    return this.#numbers[kind].get(exported) || undefined;
  }

  player(exported: string): string {
    const id = this.#players.get(exported) ?? exported;
    if (this.#store.players.get(id)) return id;
    return (this.#renamed ??= new RenamedPlayers(this.#store)).presentId(id);
  }

  /** Whether the text has anything to follow. */
  areIn(text: string): boolean {
    const named = Object.values(referencesIn([text], this.#siteUrl));
    return named.some(({ size }) => size > 0) || picturesIn(text).length > 0;
  }

  /** In a text that was written in this archive, what the file does not hold keeps its id. */
  follow(exported: string, { isWrittenHere = false } = {}): FollowedText {
    const lost = new Set<string>();
    const numbered =
      (kind: NumberedKind) =>
      (id: number): number => {
        const present = this.find(kind, id) ?? (isWrittenHere ? id : NO_ID);
        if (present === NO_ID && id !== NO_ID) lost.add(`${kind} ${id}`);
        return present;
      };
    const ids: IdMap = {
      match: numbered('match'),
      tournament: numbered('tournament'),
      article: numbered('article'),
      player: (id) => {
        const present = isWrittenHere ? id : this.player(id);
        if (!this.#store.players.get(this.player(id))) lost.add(`the player ${id}`);
        return present;
      },
    };
    const text = mapReferences(exported, ids, this.#siteUrl);
    const { length } = missingPictures(this.#store.dataDir, [text]);
    if (length > 0) lost.add(length === 1 ? 'a picture' : `${length} pictures`);
    if (lost.size === 0) return { text, loss: undefined };
    return {
      text,
      loss: `refers to ${listed([...lost])}, which the file does not hold. Readers see no card or picture there, and a link leads to no page of its own.`,
    };
  }
}
