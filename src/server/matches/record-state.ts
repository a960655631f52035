import type { PickLogRecord } from '../../api/records/match.ts';
import { LoggedTable } from '../db/table.ts';
import { storedLog } from './columns.ts';

/** What the record of picks needs beyond the matches' own fields. */
export class RecordState extends LoggedTable {
  /**
   * Whether publishing is held, as workers and backups must know. The releases' ledger says which
   * release is served meanwhile, but it is in no backup and may be made afresh.
   */
  isHeld(): boolean {
    return this.db.one<{ held: number }>('SELECT held FROM record_state').held === 1;
  }

  setHeld(isHeld: boolean): void {
    this.db.run('UPDATE record_state SET held = ?1 WHERE held <> ?1', Number(isHeld));
  }

  erasedPicks(): number {
    return this.db.one<{ count: number }>('SELECT erased_picks AS count FROM record_state').count;
  }

  addErasedPick(): void {
    this.db.run('UPDATE record_state SET erased_picks = erased_picks + 1');
  }

  /** To an export's count, which may include those that are counted here already. */
  raiseErasedPicks(count: number): void {
    if (count <= this.erasedPicks()) return;
    this.changes.raise();
    this.db.run('UPDATE record_state SET erased_picks = ?', count);
  }

  /** Those with a change that visitors have not yet been shown, the trash included. */
  waitingLogs(): { id: number; log: PickLogRecord }[] {
    const sql = `SELECT id, pick_log FROM matches WHERE instr(pick_log, '"seen_at":null')`;
    return this.db
      .all<{ id: number; pick_log: string }>(sql)
      .map(({ id, pick_log }) => ({ id, log: JSON.parse(pick_log) as PickLogRecord }));
  }

  /** This is no edit of the owner's, so the match keeps its version. */
  putLog(matchId: number, log: PickLogRecord): void {
    this.changes.touchMatchesWhere('id = ?1', matchId);
    this.db.run('UPDATE matches SET pick_log = ? WHERE id = ?', storedLog(log), matchId);
  }
}
