import type { MatchRecord } from '../../api/records/match.ts';
import type { EarlierWriteUp } from '../../api/records/write-up.ts';
import { PrivateTable } from '../db/table.ts';

/** Every text that a write-up has had and no longer has. None is ever dropped. */
export class EarlierWriteUps extends PrivateTable {
  newestFirst(matchId: number): EarlierWriteUp[] {
    const sql =
      'SELECT id, summary, replaced_at FROM earlier_write_ups WHERE match_id = ? ORDER BY id DESC';
    return this.db.all<EarlierWriteUp>(sql, matchId);
  }

  add(matchId: number, summary: string, replacedAt: string): void {
    const sql = 'INSERT INTO earlier_write_ups (match_id, summary, replaced_at) VALUES (?, ?, ?)';
    this.db.run(sql, matchId, summary, replacedAt);
  }
}

export interface WriteUpCheck {
  match_id: number;
  revision: number;
  /** The matches that its facts rested on at that revision. */
  evidence: number[];
}

export interface EarlierResult extends Pick<MatchRecord, 'id_name_one' | 'id_name_two' | 'result'> {
  match_id: number;
  /** The revision that changed it. */
  revision: number;
}

/** When each write-up was last known to be right. Triggers log the results changed since. */
export class WriteUpChecks extends PrivateTable {
  /** Takes the write-up to be right as of now. Its evidence is pending until `setEvidence`. */
  renew(matchId: number): void {
    const sql = `INSERT OR REPLACE INTO write_up_checks (match_id, revision)
      SELECT id, (SELECT revision FROM site) FROM matches WHERE id = ? AND summary <> ''`;
    this.db.run(sql, matchId);
  }

  pending(): number[] {
    const sql = `SELECT match_id FROM write_up_checks JOIN matches ON id = match_id
      WHERE evidence IS NULL AND deleted_at IS NULL`;
    return this.db.all<{ match_id: number }>(sql).map(({ match_id }) => match_id);
  }

  setEvidence(matchId: number, evidence: number[]): void {
    const sql = 'UPDATE write_up_checks SET evidence = ? WHERE match_id = ?';
    this.db.run(sql, JSON.stringify(evidence), matchId);
  }

  /** Those made before the last change of a result, the last match added first. */
  overtaken(): WriteUpCheck[] {
    const sql = `SELECT match_id, revision, coalesce(evidence, '[]') AS evidence
      FROM write_up_checks JOIN matches ON id = match_id
      WHERE summary <> '' AND deleted_at IS NULL
        AND revision < (SELECT max(revision) FROM earlier_results)
      ORDER BY match_id DESC`;
    return this.db
      .all<Omit<WriteUpCheck, 'evidence'> & { evidence: string }>(sql)
      .map((row) => ({ ...row, evidence: JSON.parse(row.evidence) as number[] }));
  }

  /** Oldest first. */
  resultsChangedSince(revision: number): EarlierResult[] {
    const sql = 'SELECT * FROM earlier_results WHERE revision > ? ORDER BY revision, id';
    return this.db
      .all<Omit<EarlierResult, 'result'> & { result: string | null }>(sql, revision)
      .map((row) => ({
        ...row,
        result: JSON.parse(row.result ?? 'null') as MatchRecord['result'],
      }));
  }
}
