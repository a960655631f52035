import { LoggedTable } from './table.ts';

/** The keys of the computed statements that the owner has left off a match's page. */
export class HiddenFacts extends LoggedTable {
  ofMatch(matchId: number): string[] {
    const sql = 'SELECT key FROM hidden_facts WHERE match_id = ? ORDER BY key';
    return this.db.all<{ key: string }>(sql, matchId).map(({ key }) => key);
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
