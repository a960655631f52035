import { LIMITS } from '../../api/limits.ts';
import type { CorrectionRecord, ErrorLogRecord } from '../../api/records/message.ts';
import { PrivateTable } from '../db/table.ts';

export class Corrections extends PrivateTable {
  newestFirst(): CorrectionRecord[] {
    return this.db.all<CorrectionRecord>('SELECT * FROM corrections ORDER BY id DESC');
  }

  count(): number {
    return this.db.one<{ count: number }>('SELECT count(*) AS count FROM corrections').count;
  }

  add(correction: Omit<CorrectionRecord, 'id'>): CorrectionRecord {
    return this.db.one<CorrectionRecord>(
      `INSERT INTO corrections (match_id, statement_id, fact, text, created_at)
       VALUES (:match_id, :statement_id, :fact, :text, :created_at) RETURNING *`,
      correction,
    );
  }

  /** Whether there was one to remove. */
  remove(id: number): boolean {
    return this.db.get('DELETE FROM corrections WHERE id = ? RETURNING id', id) !== undefined;
  }
}

export class ErrorLog extends PrivateTable {
  newestFirst(): ErrorLogRecord[] {
    return this.db.all<ErrorLogRecord>('SELECT * FROM error_log ORDER BY id DESC');
  }

  add(entry: Omit<ErrorLogRecord, 'id'>): ErrorLogRecord {
    const saved = this.db.one<ErrorLogRecord>(
      `INSERT INTO error_log (message, channel, url, stack, created_at)
       VALUES (:message, :channel, :url, :stack, :created_at) RETURNING *`,
      entry,
    );
    this.db.run('DELETE FROM error_log WHERE id <= ?', saved.id - LIMITS.errorLogEntries);
    return saved;
  }
}
