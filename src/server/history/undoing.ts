import type { ImportRecord } from '../../api/records/import.ts';
import type { Store } from '../db/store.ts';
import { advanceTouchedDraws } from '../draws/advance.ts';
import { successorsIn } from '../intake/resolve/renamed-players.ts';
import { inUse } from './in-use.ts';
import { onlyTookIn, withLaterRounds, withPlayerPutBack, wouldBeTwice } from './merges.ts';
import { playersIn, renamePlayers } from './named-players.ts';
import { differences, parsed, revert, type Reverted, type Versions } from './revert.ts';
import type { Row } from './rows.ts';
import { RULES } from './rules.ts';
import type { Change } from './tables.ts';
import type { Tally } from './tally.ts';

const EDITED = 'It has been edited since.';
const PARTLY_EDITED = 'What was changed has been edited since, and the edit stays.';
const SQLITE_CONSTRAINT = 19;

/** A change that is yet to be taken back, and what is in its way. */
interface Step extends Change {
  /** Either side of it, for its key. */
  row: Row;
  reason?: string | undefined;
}

/**
 * Takes back one entry. What cannot go back stays in the history for as long as a later entry
 * stands, and is tried again when that is undone, so any order of undoing ends the same.
 */
export class Undoing {
  readonly #store: Store;
  readonly #entry: ImportRecord;
  readonly #tally: Tally;
  readonly #siteUrl: string | undefined;
  readonly #standing: ImportRecord[];
  readonly #successors: ReturnType<typeof successorsIn>;
  readonly #open = new Set<Step>();
  readonly #mergedAway: Row[] = [];
  readonly #replacedWriteUps: Row[] = [];

  constructor(store: Store, entry: ImportRecord, tally: Tally, siteUrl: string | undefined) {
    this.#store = store;
    this.#entry = entry;
    this.#tally = tally;
    this.#siteUrl = siteUrl;
    this.#standing = store.history.newestFirst().filter(({ id, undo }) => id > entry.id && !undo);
    this.#successors = successorsIn(entry.kind === 'import' ? store.players.all() : []);
  }

  run(changes: Change[]): void {
    const store = this.#store;
    const all =
      this.#entry.kind === 'import' ? changes : withLaterRounds(store, changes, this.#siteUrl);
    // A player who was removed comes back first, as other rows name her.
    const isReturning = ({ table, later }: Change): number => Number(table === 'players' && !later);
    const steps = all
      .toSorted((a, b) => isReturning(b) - isReturning(a))
      .map((change): Step => {
        const row = this.#followed(change.table, change.later ?? change.earlier)!;
        return { ...change, row, reason: this.#waitsFor(change) };
      });
    // A merge or a split goes back together, or a draw would contradict its matches.
    const halt = this.#entry.kind !== 'import' && steps.find(({ reason }) => reason);
    const waiting = halt ? steps : steps.filter(({ reason }) => reason);
    for (const step of halt ? [] : steps) {
      if (!step.reason) this.#open.add(step);
      const isAddedPlayer = step.table === 'players' && !step.earlier;
      if (isAddedPlayer && !store.rows.get('players', step.row)) this.#mergedAway.push(step.row);
    }
    this.#settle(waiting);
    advanceTouchedDraws(store);
    this.#settle(waiting);

    // Only now, or the cards in these texts would keep what they show.
    for (const { id, summary } of this.#replacedWriteUps) {
      if (summary) store.earlierWriteUps.add(Number(id), String(summary), store.now());
      store.writeUpChecks.renew(Number(id));
    }
    for (const step of [...waiting, ...this.#open]) {
      const { table, row, reason } = step;
      this.#store.history.put(step);
      const isNews = !this.#entry.undo || this.#tally.has(table, row);
      const present = store.rows.get(table, row) ?? (halt || !step.later ? row : undefined);
      if (reason && isNews && present) this.#tally.keep(table, present, reason);
    }
  }

  /** Each row that goes back may make way for another. */
  #settle(waiting: Step[]): void {
    for (let size = Infinity; this.#open.size > 0 && this.#open.size < size;) {
      size = this.#open.size;
      const tournaments = [...waiting, ...this.#open].filter(
        ({ table }) => table === 'tournaments',
      );
      const unsettled = new Set(tournaments.map(({ row }) => row.tourn_id));
      const leaving = new Map<string, Step>();
      for (const step of this.#open) {
        // What was inferred goes with its tournament.
        if (step.table === 'inferred_facts' && unsettled.has(step.row.tourn_id)) continue;
        const present = this.#store.rows.get(step.table, step.row);
        if (!present && step.later) this.#passOver(step);
        else if (step.earlier) this.#restore(step, present);
        else if (this.#isEdited(step, present!)) step.reason = EDITED;
        else leaving.set(this.#store.rows.idOf(step.table, step.row), step);
      }
      this.#removeUnused(leaving);
    }
  }

  #waitsFor(change: Change): string | undefined {
    for (const next of this.#standing.length > 0 ? this.#store.history.following(change) : []) {
      const entry = this.#standing.find(({ id }) => id === next.entryId);
      const isInTheWay =
        this.#entry.kind === 'import'
          ? entry && entry.kind !== 'merge'
          : (change.table === 'players' && !next.later) ||
            wouldBeTwice(change.table, {
              earlier: parsed(change.earlier, {}),
              later: parsed(change.later, {}),
              present: parsed(next.later, {}),
            });
      if (!isInTheWay) continue;
      const what = `${entry?.kind ?? 'merge'}${entry?.name ? `, ${entry.name},` : ''}`;
      return `A later ${what} changed it too. Undoing that one takes back both.`;
    }
    return undefined;
  }

  /** A merge is no edit of the rows that it moves, so an import's images follow it. */
  #followed(table: string, image: string | null): Row | undefined {
    const row = parsed<Row | undefined>(image, undefined);
    if (!row || this.#successors.size === 0) return row;
    const present = (id: string): string => this.#successors.get(id)?.id_name ?? id;
    return renamePlayers(table, row, present, this.#siteUrl);
  }

  /** The row has gone since, though undoing a later entry may bring it back. */
  #passOver(step: Step): void {
    this.#open.delete(step);
    if (this.#store.history.following(step).length === 0) return;
    this.#store.history.put(step);
    this.#rebase(step);
  }

  #isEdited({ table, row }: Step, present: Row): boolean {
    const { noEdit = [], trim } = RULES[table] ?? {};
    if (differences(row, present).every((column) => noEdit.includes(column))) return false;
    if (table === 'players' && onlyTookIn(present, row, this.#mergedAway)) return false;
    return !trim || differences(trim(this.#store, row), present).length > 0;
  }

  #reverted(table: string, given: Versions): Reverted | undefined {
    const isImport = this.#entry.kind === 'import';
    const versions = isImport ? given : withPlayerPutBack(table, given, this.#siteUrl);
    const own = RULES[table]?.revert;
    const groups = isImport ? RULES[table]?.groups : [];
    return own ? own(this.#store, versions, groups) : revert(versions, groups);
  }

  #restore(step: Step, present: Row | undefined): void {
    const { table } = step;
    const trimmed = (row: Row): Row => RULES[table]?.trim?.(this.#store, row) ?? row;
    const earlier = trimmed(this.#followed(table, step.earlier)!);
    const reverted = present
      ? this.#reverted(table, { earlier, later: step.later ? trimmed(step.row) : earlier, present })
      : { row: earlier, isWhole: true };
    step.reason = reverted ? this.#write(table, reverted.row, present) : EDITED;
    if (!step.reason && !reverted?.isWhole) step.reason = PARTLY_EDITED;
    if (step.reason) return;
    this.#open.delete(step);
    this.#rebase(step);
    if (differences(reverted!.row, earlier).length === 0) this.#supersede(step);
    // The player whom it named comes back if the merge is undone too.
    const isFollowed = differences(earlier, parsed(step.earlier, {})).length > 0;
    if (isFollowed) this.#store.history.put({ ...step, later: JSON.stringify(earlier) });
  }

  /** Later entries saw the row with the other player in it, and must now find it as they left it. */
  #rebase(step: Step): void {
    if (this.#entry.kind === 'import' || !step.earlier || !step.later) return;
    const sides = { earlier: parsed(step.earlier, {}), later: step.row };
    const back = (image: string | null): string | null => {
      const row =
        image && this.#reverted(step.table, { ...sides, present: parsed(image, {}) })?.row;
      return row ? JSON.stringify(row) : image;
    };
    for (const next of this.#store.history.following(step)) {
      this.#store.history.put({ ...next, earlier: back(next.earlier), later: back(next.later) });
    }
  }

  /** The row now names other players than a later merge found there, so the merge leaves it be. */
  #supersede(step: Step): void {
    const named = (image: string | null): Set<string> => playersIn(step.table, parsed(image, {}));
    if (this.#entry.kind !== 'import' || !step.later) return;
    if (named(step.earlier).symmetricDifference(named(step.later)).size === 0) return;
    for (const next of this.#store.history.following(step)) {
      if (next.later) this.#store.history.put({ ...next, earlier: next.later });
    }
  }

  /** Gives the reason why the row cannot be stored, if it cannot. */
  #write(table: string, row: Row, present: Row | undefined): string | undefined {
    const store = this.#store;
    const { objection, put, touch } = RULES[table] ?? {};
    if (present && differences(row, present).length === 0) return undefined;
    const arriving = playersIn(table, row).difference(playersIn(table, present ?? {}));
    if ([...arriving].some((id) => !store.players.get(id))) {
      return 'It would name a player who is no longer on the site.';
    }
    const reason = present && objection?.(store, row, present, this.#entry.id);
    if (reason) return reason;
    store.changes.raise();
    try {
      if (put) put(store, row, present);
      else store.rows.put(table, row);
    } catch (error) {
      if ((error as { errcode: number }).errcode % 256 !== SQLITE_CONSTRAINT) throw error;
      return 'It would repeat another record, or needs one that has been deleted.';
    }
    for (const each of present ? [present, row] : [row]) touch?.(store, each);
    const isWriteUp = table === 'matches' && this.#entry.kind === 'import';
    if (isWriteUp && present && present.summary !== row.summary)
      this.#replacedWriteUps.push(present);
    this.#tally.count('restored', table, row);
    return undefined;
  }

  #removeUnused(leaving: Map<string, Step>): void {
    const store = this.#store;
    const reasons = inUse(store, leaving, this.#entry.id, this.#siteUrl);
    for (const [id, step] of leaving) step.reason = reasons.get(id);
    const unused = Map.groupBy(leaving.values(), ({ table, reason }) => !reason && table);
    // A table is younger than those that it refers to, so the youngest goes first.
    for (const table of [...store.rows.shapes.keys()].reverse()) {
      const { remove, touch } = RULES[table] ?? {};
      for (const step of unused.get(table) ?? []) {
        // An earlier write-up may be a text's only copy, so it goes only with its match.
        if (table === 'earlier_write_ups') continue;
        store.changes.raise();
        touch?.(store, step.row);
        if (remove) remove(store, step.row);
        else store.rows.remove(table, step.row);
        this.#open.delete(step);
        this.#tally.count('removed', table, step.row);
      }
    }
  }
}
