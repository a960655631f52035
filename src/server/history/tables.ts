import type { ImportRecord, UndoOutcome } from '../../api/records/import.ts';
import { PrivateTable } from '../db/table.ts';

/** Of each kind, so that tidying up the players of an import does not put it out of reach. */
export const REMEMBERED_ENTRIES = 20;

/** One row on each side of an entry, as JSON without its nulls. Null where there was no row. */
export interface Change {
  entryId: number;
  table: string;
  key: string | number;
  earlier: string | null;
  later: string | null;
}

const UNDONE = 'SELECT id FROM imports WHERE undo IS NOT NULL';
const CHANGES =
  'SELECT import_id AS entryId, kind AS "table", key, earlier, later FROM import_changes';

/** The latest imports, merges and splits, and the rows that each of them wrote. */
export class History extends PrivateTable {
  newestFirst(): ImportRecord[] {
    const sql =
      'SELECT id, kind, name, imported_at, added, updated, undo FROM imports ORDER BY id DESC';
    return this.db
      .all<Omit<ImportRecord, 'undo'> & { undo: string | null }>(sql)
      .map((row) => ({ ...row, undo: JSON.parse(row.undo ?? 'null') as ImportRecord['undo'] }));
  }

  /** Gives the new entry's id. */
  begin(kind: ImportRecord['kind'], name: string | null, at: string): number {
    const sql = `INSERT INTO imports (kind, name, imported_at, last_match_id)
      SELECT ?, ?, ?, coalesce(max(id), 0) FROM matches`;
    return this.db.run(sql, kind, name, at);
  }

  /** Gives false for an entry that changed nothing, which is dropped. */
  finish(id: number, { added, updated }: Pick<ImportRecord, 'added' | 'updated'>): boolean {
    this.db.run('DELETE FROM import_changes WHERE import_id = ? AND earlier IS later', id);
    if (!this.db.get('SELECT 1 FROM import_changes WHERE import_id = ?', id)) {
      this.db.run('DELETE FROM imports WHERE id = ?', id);
      return false;
    }
    this.db.run('UPDATE imports SET added = ?, updated = ? WHERE id = ?', added, updated, id);
    this.db.run(
      `DELETE FROM imports WHERE ? <=
        (SELECT count(*) FROM imports newer WHERE newer.kind = imports.kind AND newer.id > imports.id)`,
      REMEMBERED_ENTRIES,
    );
    return true;
  }

  markUndone(id: number, outcome: UndoOutcome): void {
    this.db.run('UPDATE imports SET undo = ? WHERE id = ?', JSON.stringify(outcome), id);
  }

  /** The newest match that is older than the entry. */
  lastMatchBefore(id: number): number {
    const sql = 'SELECT last_match_id FROM imports WHERE id = ?';
    return this.db.one<{ last_match_id: number }>(sql, id).last_match_id;
  }

  /** Gives the entry's changes, and forgets them. */
  take(entryId: number): Change[] {
    const changes = this.db.all<Change>(`${CHANGES} WHERE import_id = ? ORDER BY 2, 3`, entryId);
    this.db.run('DELETE FROM import_changes WHERE import_id = ?', entryId);
    return changes;
  }

  /** How many changes of undone entries have not gone back. */
  leftToUndo(): number {
    const sql = `SELECT count(*) AS count FROM import_changes WHERE import_id IN (${UNDONE})`;
    return this.db.one<{ count: number }>(sql).count;
  }

  /** Drops those that no later entry's undoing can make way for. */
  forgetHopeless(): void {
    this.db.run(`DELETE FROM import_changes WHERE import_id IN (${UNDONE})
      AND import_id > (SELECT coalesce(max(id), 0) FROM imports WHERE undo IS NULL)`);
  }

  put({ entryId, table, key, earlier, later }: Change): void {
    const sql = 'INSERT OR REPLACE INTO import_changes VALUES (?, ?, ?, ?, ?)';
    this.db.run(sql, entryId, table, key, earlier, later);
  }

  /** What later entries did to the same row, oldest first. */
  following({ entryId, table, key }: Change): Change[] {
    const sql = `${CHANGES} WHERE import_id IN (SELECT id FROM imports WHERE id > ?)
      AND kind = ? AND key = ? ORDER BY import_id`;
    return this.db.all<Change>(sql, entryId, table, key);
  }

  /** The rows as they were before the later splits, which undoing those would bring back. */
  beforeSplitsSince(entryId: number): Change[] {
    const sql = `${CHANGES} WHERE earlier IS NOT NULL
      AND import_id IN (SELECT id FROM imports WHERE id > ? AND kind = 'split')`;
    return this.db.all<Change>(sql, entryId);
  }

  /** The text that an import last put in this column of a match. */
  lastWritten(matchId: number, column: string): string | undefined {
    const sql = `SELECT later ->> ?2 AS text FROM import_changes
      WHERE import_id IN (SELECT id FROM imports WHERE kind = 'import' AND undo IS NULL)
        AND kind = 'matches' AND key = ?1 AND earlier ->> ?2 IS NOT later ->> ?2
      ORDER BY import_id DESC LIMIT 1`;
    return this.db.get<{ text: string }>(sql, matchId, column)?.text;
  }
}
