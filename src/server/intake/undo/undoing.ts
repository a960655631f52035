import { isDeepStrictEqual } from 'node:util';
import type { ImportRecord, RecordCounts, UndoOutcome } from '../../../api/records/import.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { referencesIn, type Referenced } from '../../../api/writing/references.ts';
import type { Store } from '../../db/store.ts';
import type { PlaceName, StoredText } from '../../references/stored-texts.ts';
import { successorsIn } from '../resolve/renamed-players.ts';
import { isSameImage, type ImportChange } from './changes-table.ts';
import type { StatementsImage } from './images.ts';
import { afterMerges, statementsAfterMerges } from './merges.ts';

export interface Versions<Image> {
  /** Before the import. */
  earlier: Image;
  /** As the import left it. */
  later: Image;
  present: Image;
}

export function differ<Image>(a: Image, b: Image, fields: readonly (keyof Image)[]): boolean {
  return fields.some((field) => !isDeepStrictEqual(a[field], b[field]));
}

/**
 * Takes back what an import changed, but for the fields that were edited afterwards.
 * The fields of a group make sense only together, so all of them go back or none.
 */
export function revert<Image extends object>(
  { earlier, later, present }: Versions<Image>,
  groups: (keyof Image)[][],
): { image: Image; isWhole: boolean } {
  const fields = Object.keys({ ...earlier, ...later }) as (keyof Image)[];
  const loners = fields.filter((field) => !groups.flat().includes(field)).map((field) => [field]);
  const image = { ...present };
  let isWhole = true;
  for (const group of [...groups, ...loners]) {
    if (!differ(earlier, later, group) || !differ(earlier, present, group)) continue;
    if (differ(later, present, group)) isWhole = false;
    else for (const field of group) image[field] = earlier[field];
  }
  return { image, isWhole };
}

const MAX_LISTED = 200;
const PLURALS = {
  match: 'matches',
  tournament: 'tournaments',
  player: 'players',
  ranking: 'rankings',
} as const;

export const EDITED = 'It has been edited since.';
export const IN_A_TEXT = 'An article or another text has a card of it, or a link to it.';
export const PARTLY_EDITED = 'What the import changed has been edited since, and the edit stays.';

const none = (): RecordCounts => ({ matches: 0, tournaments: 0, players: 0 });

/** One undo under way: its tally, and its dealings with the imports that came after. */
export class Undoing {
  readonly store: Store;
  readonly importId: number;
  readonly outcome: UndoOutcome;
  /** Those that still stand, newest first. */
  readonly #laterImports: ImportRecord[];
  readonly #successors: Map<string, PlayerRecord>;
  readonly #siteUrl: string | undefined;
  /** As they were at the start, since the undo adds to them each write-up that it takes back. */
  readonly #earlierWriteUps: StoredText[];

  constructor(store: Store, importId: number, siteUrl: string | undefined) {
    this.store = store;
    this.importId = importId;
    this.#siteUrl = siteUrl;
    this.#earlierWriteUps = store.texts.all().filter(({ place }) => place === 'earlierWriteUp');
    this.#successors = successorsIn(store.players.all());
    const undone_at = store.now();
    this.outcome = { undone_at, removed: none(), restored: none(), kept_count: 0, kept: [] };
    this.#laterImports = store.imports
      .newestFirst()
      .filter(({ id, undo }) => id > importId && !undo);
  }

  *changes(kind: ImportChange['kind']): Generator<ImportChange> {
    for (const change of this.store.importChanges.of(this.importId, kind)) {
      yield afterMerges(change, this.#successors);
    }
  }

  statementsIn(image: string): StatementsImage {
    return statementsAfterMerges(JSON.parse(image) as StatementsImage, this.#successors);
  }

  /** The owner's texts as they now stand, without the copies that are kept for undoing. */
  texts(): StoredText[] {
    const others: PlaceName[] = ['earlierWriteUp', 'beforeImport', 'afterImport'];
    const present = this.store.texts.all().filter(({ place }) => !others.includes(place));
    return [...present, ...this.#earlierWriteUps];
  }

  referencedBy(texts: StoredText[] = this.texts()): Referenced {
    return referencesIn(
      texts.map(({ text }) => text),
      this.#siteUrl,
    );
  }

  count(what: 'removed' | 'restored', { kind }: ImportChange): void {
    const counts = this.outcome[what];
    counts[PLURALS[kind]] = (counts[PLURALS[kind]] ?? 0) + 1;
  }

  keep({ kind, key }: ImportChange, title: string, reason: string): void {
    this.outcome.kept_count++;
    if (this.outcome.kept.length < MAX_LISTED)
      this.outcome.kept.push({ kind, id: key, title, reason });
  }

  /**
   * If a later import built on this change, it takes the change over, so that undoing both in
   * either order ends the same. Gives the reason why the record stays for now.
   */
  handOver(change: ImportChange): string | undefined {
    if (this.#laterImports.length === 0) return undefined;
    const following = this.store.importChanges.following(change);
    const next = following && afterMerges(following, this.#successors);
    if (!next?.earlier || !isSameImage(change.kind, next.earlier, change.later)) return undefined;
    this.store.importChanges.put({ ...next, earlier: change.earlier });
    const name = this.#laterImports.find(({ id }) => id === next.import_id)?.name;
    return `A later import${name ? `, ${name},` : ''} changed it too. Undoing that one takes back both.`;
  }

  /** A later import may be what uses this added record, so undoing that one tries it again. */
  tryAgainLater(change: ImportChange): void {
    const next = this.#laterImports.at(-1);
    if (!next || this.store.importChanges.following(change)) return;
    this.store.importChanges.put({ ...change, import_id: next.id });
  }
}
