import type { PlayerRecord } from '../../api/records/player.ts';
import { BIOGRAPHY_FIELDS, type BiographyField } from '../../api/rules/record-rules.ts';
import { LoggedTable } from '../db/table.ts';

const IN_BIOGRAPHY_COLUMN = [...BIOGRAPHY_FIELDS, 'picture_credit'] as const;
type BiographyColumn = Pick<PlayerRecord, BiographyField | 'picture_credit'>;

type Row = Omit<
  PlayerRecord,
  'aliases' | 'earlier_records' | 'former_ids' | keyof BiographyColumn
> & {
  life: string | null;
  former_ids: string | null;
  aliases: string;
  earlier_records: string;
};

function toRecord({ former_ids, life, ...row }: Row): PlayerRecord {
  return {
    ...row,
    ...(life && (JSON.parse(life) as BiographyColumn)),
    ...(former_ids && { former_ids: JSON.parse(former_ids) as string[] }),
    aliases: JSON.parse(row.aliases) as string[],
    earlier_records: JSON.parse(row.earlier_records) as PlayerRecord['earlier_records'],
  };
}

function biographyColumn(player: PlayerRecord): string | null {
  const known = IN_BIOGRAPHY_COLUMN.filter((field) => player[field]);
  return known.length > 0
    ? JSON.stringify(Object.fromEntries(known.map((field) => [field, player[field]])))
    : null;
}

export class Players extends LoggedTable {
  all(): PlayerRecord[] {
    return this.db.all<Row>('SELECT * FROM players ORDER BY id_name').map(toRecord);
  }

  get(idName: string): PlayerRecord | undefined {
    return this.db.remember(`player ${idName}`, () => {
      const row = this.db.get<Row>('SELECT * FROM players WHERE id_name = ?', idName);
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
    this.db.run(
      `INSERT INTO players (id_name, name, gender, country, aliases, picture, earlier_records, former_ids, life)
       VALUES (:id_name, :name, :gender, :country, :aliases, :picture, :earlier_records, :former_ids, :life)
       ON CONFLICT DO UPDATE SET
         name = :name, gender = :gender, country = :country, aliases = :aliases, picture = :picture,
         earlier_records = :earlier_records, former_ids = :former_ids, life = :life`,
      {
        id_name: player.id_name,
        name: player.name,
        gender: player.gender,
        country: player.country,
        picture: player.picture,
        life: biographyColumn(player),
        aliases: JSON.stringify(player.aliases),
        earlier_records: JSON.stringify(player.earlier_records),
        former_ids: player.former_ids ? JSON.stringify(player.former_ids) : null,
      },
    );
    if (before && before.name !== player.name) {
      this.changes.touchMatchesWhere('id_name_one = ?1 OR id_name_two = ?1', player.id_name);
    }
  }
}
