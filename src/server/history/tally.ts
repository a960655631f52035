import type { KeptRecord, RecordCounts, UndoOutcome } from '../../api/records/import.ts';
import type { Store } from '../db/store.ts';
import type { Row } from './rows.ts';
import { RULES } from './rules.ts';

const MAX_LISTED = 200;

/** What an undo has done to each record, in the end. */
export class Tally {
  readonly #store: Store;
  readonly #done = new Map<string, { table: string; what: 'removed' | 'restored' }>();
  readonly #kept = new Map<string, { table: string; row: Row; reason: string }>();

  constructor(store: Store) {
    this.#store = store;
  }

  count(what: 'removed' | 'restored', table: string, row: Row): void {
    const id = this.#store.rows.idOf(table, row);
    this.#done.set(id, { table, what });
    this.#kept.delete(id);
  }

  has(table: string, row: Row): boolean {
    return this.#done.has(this.#store.rows.idOf(table, row));
  }

  keep(table: string, row: Row, reason: string): void {
    if (RULES[table]?.listed)
      this.#kept.set(this.#store.rows.idOf(table, row), { table, row, reason });
  }

  outcome(): UndoOutcome {
    const none = (): RecordCounts => ({ matches: 0, tournaments: 0, players: 0 });
    const counts = { removed: none(), restored: none() };
    for (const { table, what } of this.#done.values()) {
      const name = RULES[table]?.listed?.count;
      if (name) counts[what][name] = (counts[what][name] ?? 0) + 1;
    }
    const order = Object.keys(RULES);
    const kept = [...this.#kept.values()]
      .sort((a, b) => order.indexOf(a.table) - order.indexOf(b.table))
      .slice(0, MAX_LISTED)
      .map(({ table, row, reason }): KeptRecord => {
        const { kind, title } = RULES[table]!.listed!;
        const id = row[this.#store.rows.shapes.get(table)!.key[0]!]!;
        return { kind, id, title: title(this.#store, row), reason };
      });
    return { undone_at: this.#store.now(), ...counts, kept_count: this.#kept.size, kept };
  }
}
