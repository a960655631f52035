import { PLAYER_FIELDS } from '../../api/fields/player.ts';
import type { PlayerRecord } from '../../api/records/player.ts';
import { layoutOf } from '../db/columns.ts';
import { LoggedTable } from '../db/table.ts';

const { toRecord, toRow, upsert } = layoutOf<PlayerRecord>(PLAYER_FIELDS);
const PUT = upsert('players', 'id_name');

export class Players extends LoggedTable {
  all(): PlayerRecord[] {
    return this.db.all<object>('SELECT * FROM players ORDER BY id_name').map(toRecord);
  }

  get(idName: string): PlayerRecord | undefined {
    return this.db.remember(`player ${idName}`, () => {
      const row = this.db.get<object>('SELECT * FROM players WHERE id_name = ?', idName);
      return row && toRecord(row);
    });
  }

  /** The player into whom the one with this id was merged. */
  successorOf(formerId: string): PlayerRecord | undefined {
    const sql = `SELECT id_name FROM players, json_each(former_ids)
      WHERE former_ids IS NOT NULL AND value = ?`;
    const row = this.db.get<{ id_name: string }>(sql, formerId);
    return row && this.get(row.id_name);
  }

  /** The ids of the matches, in the trash or not, whose players, picks or statements name this one. */
  matchesNaming(idName: string): number[] {
    const sql = `SELECT id FROM matches WHERE id_name_one = ?1 OR id_name_two = ?1
      UNION SELECT match_id FROM statements WHERE subject = ?1
      UNION SELECT m.id FROM matches m, json_tree(pick_log) j
        WHERE instr(pick_log, ?1) AND j.key IN ('winner', 'loser') AND j.atom = ?1`;
    return this.db.all<{ id: number }>(sql, idName).map(({ id }) => id);
  }

  idsWithPicture(picture: string): string[] {
    const sql = 'SELECT id_name FROM players WHERE picture = ?';
    return this.db.all<{ id_name: string }>(sql, picture).map(({ id_name }) => id_name);
  }

  /** Nothing may still refer to the player. */
  remove(idName: string): void {
    this.changes.touch('player', idName);
    this.db.forget(`player ${idName}`);
    this.db.run('DELETE FROM players WHERE id_name = ?', idName);
  }

  put(player: PlayerRecord): void {
    const before = this.get(player.id_name);
    this.changes.touch('player', player.id_name);
    this.db.forget(`player ${player.id_name}`);
    this.db.run(PUT, toRow(player));
    if (before && before.name !== player.name) {
      this.changes.touchMatchesWhere('id_name_one = ?1 OR id_name_two = ?1', player.id_name);
    }
  }
}
