import {
  amendmentKey,
  dayId,
  type Amendable,
  type Amendments,
} from '../../api/records/amendment.ts';
import type { Clock } from '../clock.ts';
import type { ChangeLog } from '../db/change-log.ts';
import type { Database } from '../db/database.ts';
import { LoggedTable } from '../db/table.ts';

/** Kept apart from the records, so that a count only ever rises, even when a change is undone. */
export class AmendmentLog extends LoggedTable {
  readonly #clock: Clock;

  constructor(db: Database, changes: ChangeLog, clock: Clock) {
    super(db, changes);
    this.#clock = clock;
  }

  note(kind: Amendable, id: number): void {
    this.db.run(
      `INSERT INTO amendments VALUES (?1, 1, ?2, ?3)
       ON CONFLICT DO UPDATE SET count = count + 1, at = ?2, revision = ?3`,
      amendmentKey(kind, id),
      this.#clock().toISOString(),
      this.changes.raise(),
    );
  }

  /** What leaves a feed takes its own dates with it, and the feed's must not go back. */
  noteDay(day: string): void {
    this.note('day', dayId(day));
    this.note('feeds', 0);
  }

  /** Dates the feeds while they are empty. It precedes any rendering, so it raises no revision. */
  noteOpening(): void {
    const sql = 'INSERT OR IGNORE INTO amendments VALUES (?, 0, ?, 1)';
    this.db.run(sql, amendmentKey('feeds', 0), this.#clock().toISOString());
  }

  /** As a snapshot has them: left out when there is none. */
  since(revision: number): { amendments?: Amendments } {
    const sql = 'SELECT key, count, at FROM amendments WHERE revision > ? ORDER BY key';
    const rows = this.db.all<{ key: string; count: number; at: string }>(sql, revision);
    if (rows.length === 0) return {};
    return { amendments: Object.fromEntries(rows.map(({ key, ...rest }) => [key, rest])) };
  }
}

/** A table whose records are copied into calendars and feeds. */
export abstract class AmendedTable extends LoggedTable {
  protected readonly amendments: AmendmentLog;

  constructor(db: Database, changes: ChangeLog, amendments: AmendmentLog) {
    super(db, changes);
    this.amendments = amendments;
  }
}
