import type { TypingCopy } from '../../api/records/typing.ts';
import { PrivateTable } from '../db/table.ts';

interface Row extends Omit<TypingCopy, 'from'> {
  from_id: string | null;
  from_serial: number;
}

function toCopy({ id, key, serial, text, from_id, from_serial }: Row): TypingCopy {
  return { id, key, serial, text, from: from_id ? { id: from_id, serial: from_serial } : null };
}

export class TypingCopies extends PrivateTable {
  /** Newest first. */
  unsettled(): TypingCopy[] {
    return this.db
      .all<Row>(
        'SELECT * FROM typing_copies WHERE text IS NOT NULL ORDER BY kept_at DESC, rowid DESC',
      )
      .map(toCopy);
  }

  get(id: string): TypingCopy | undefined {
    const row = this.db.get<Row>('SELECT * FROM typing_copies WHERE id = ?', id);
    return row && toCopy(row);
  }

  charactersBesides(id: string): number {
    const sql =
      'SELECT total(length(text)) AS sum FROM typing_copies WHERE text IS NOT NULL AND id != ?';
    return this.db.get<{ sum: number }>(sql, id)?.sum ?? 0;
  }

  put({ id, key, serial, text, from }: TypingCopy, now: string): void {
    this.db.run(
      'INSERT OR REPLACE INTO typing_copies VALUES (?, ?, ?, ?, ?, ?, ?)',
      id,
      key,
      serial,
      text,
      from?.id ?? null,
      from?.serial ?? null,
      now,
    );
  }
}
