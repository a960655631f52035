import type { WrittenStatementRecord } from '../../api/records/statement.ts';
import { mapFactKey } from '../../api/writing/marks.ts';
import { LoggedTable } from '../db/table.ts';

/** A statement to store; a new one has no id yet. */
export type StatementFields = Omit<WrittenStatementRecord, 'id' | 'origin'> & { id: number | null };

type Row = Omit<WrittenStatementRecord, 'origin' | 'evidence'> & { evidence: string };

export class Statements extends LoggedTable {
  ofMatch(matchId: number): WrittenStatementRecord[] {
    const sql =
      'SELECT id, text, subject, evidence FROM statements WHERE match_id = ? ORDER BY position';
    return this.db.all<Row>(sql, matchId).map((row) => ({
      origin: 'written',
      ...row,
      evidence: JSON.parse(row.evidence) as number[],
    }));
  }

  /** In every match, or in one. */
  changeSubject(from: string, to: string, matchId: number | null = null): void {
    const sql = `UPDATE statements SET subject = ? WHERE subject = ? AND match_id = coalesce(?, match_id)
      RETURNING match_id`;
    for (const { match_id } of this.db.all<{ match_id: number }>(sql, to, from, matchId)) {
      this.changes.touchMatchesWhere('id = ?1', match_id);
    }
  }

  /** The matches must be unpublished, so that no page changes. */
  dropEvidence(matchIds: number[]): void {
    const isDropped = 'value IN (SELECT value FROM json_each(?1))';
    this.db.run(
      `UPDATE statements
       SET evidence = (SELECT json_group_array(value) FROM json_each(evidence) WHERE NOT ${isDropped})
       WHERE EXISTS (SELECT 1 FROM json_each(evidence) WHERE ${isDropped})`,
      JSON.stringify(matchIds),
    );
  }

  /** Makes these the match's statements, in this order. */
  replace(matchId: number, statements: StatementFields[]): void {
    this.changes.raise();
    this.changes.touchMatchesWhere('id = ?1', matchId);
    this.db.run(
      'DELETE FROM statements WHERE match_id = ? AND id NOT IN (SELECT value FROM json_each(?))',
      matchId,
      JSON.stringify(statements.flatMap(({ id }) => id ?? [])),
    );
    statements.forEach(({ id, text, subject, evidence }, position) => {
      this.db.run(
        `INSERT INTO statements (id, match_id, position, text, subject, evidence)
         VALUES (:id, :matchId, :position, :text, :subject, :evidence)
         ON CONFLICT DO UPDATE SET
           position = :position, text = :text, subject = :subject, evidence = :evidence`,
        { id, matchId, position, text, subject, evidence: JSON.stringify(evidence) },
      );
    });
  }
}

/** The keys of the computed statements that the owner has left off a match's page. */
export class HiddenFacts extends LoggedTable {
  ofMatch(matchId: number): string[] {
    const sql = 'SELECT key FROM hidden_facts WHERE match_id = ? ORDER BY key';
    return this.db.all<{ key: string }>(sql, matchId).map(({ key }) => key);
  }

  /** In every match, or in one. */
  changeSubject(from: string, to: string, matchId: number | null = null): void {
    const sql = `SELECT match_id, key FROM hidden_facts
      WHERE key GLOB '*:' || ? AND match_id = coalesce(?, match_id)`;
    for (const { match_id, key } of this.db.all<{ match_id: number; key: string }>(
      sql,
      from,
      matchId,
    )) {
      this.set(match_id, key, false);
      this.set(
        match_id,
        mapFactKey(key, () => to),
        true,
      );
    }
  }

  set(matchId: number, key: string, hidden: boolean): void {
    if (this.ofMatch(matchId).includes(key) === hidden) return;
    this.changes.raise();
    this.changes.touchMatchesWhere('id = ?1', matchId);
    const sql = hidden
      ? 'INSERT INTO hidden_facts (match_id, key) VALUES (?, ?)'
      : 'DELETE FROM hidden_facts WHERE match_id = ? AND key = ?';
    this.db.run(sql, matchId, key);
  }
}
