import type { ImportRecord, ImportReport, UndoOutcome } from '../../../api/records/import.ts';
import { PrivateTable } from '../../db/table.ts';

export const REMEMBERED_IMPORTS = 20;

type Row = Omit<ImportRecord, 'undo'> & { undo: string | null };

const SELECT = 'SELECT id, name, imported_at, added, updated, undo FROM imports';

function toRecord(row: Row): ImportRecord {
  return { ...row, undo: JSON.parse(row.undo ?? 'null') as ImportRecord['undo'] };
}

/** The latest imports that changed something. */
export class Imports extends PrivateTable {
  newestFirst(): ImportRecord[] {
    return this.db.all<Row>(`${SELECT} ORDER BY id DESC`).map(toRecord);
  }

  /** Gives the new import's id. */
  begin(name: string | null, at: string): number {
    const sql = `INSERT INTO imports (name, imported_at, last_match_id)
      SELECT ?, ?, coalesce(max(id), 0) FROM matches`;
    return this.db.run(sql, name, at);
  }

  finish(id: number, { added, updated }: ImportReport): void {
    this.db.run('UPDATE imports SET added = ?, updated = ? WHERE id = ?', added, updated, id);
    this.db.run(
      'DELETE FROM imports WHERE id NOT IN (SELECT id FROM imports ORDER BY id DESC LIMIT ?)',
      REMEMBERED_IMPORTS,
    );
  }

  forget(id: number): void {
    this.db.run('DELETE FROM imports WHERE id = ?', id);
  }

  /** The newest match that is older than the import. */
  lastMatchBefore(id: number): number {
    const sql = 'SELECT last_match_id FROM imports WHERE id = ?';
    return this.db.one<{ last_match_id: number }>(sql, id).last_match_id;
  }

  markUndone(id: number, outcome: UndoOutcome): void {
    this.db.run('UPDATE imports SET undo = ? WHERE id = ?', JSON.stringify(outcome), id);
    this.db.run('DELETE FROM import_changes WHERE import_id = ?', id);
  }
}
