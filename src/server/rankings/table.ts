import type {
  RankingAddress,
  RankedPlayer,
  RankingRecord,
  RankingSummary,
  StoredRanking,
} from '../../api/records/ranking.ts';
import type { DrawName } from '../../squash/model.ts';
import { addDays } from '../../squash/time/venue-day.ts';
import { listKey } from '../../squash/tour/rankings/index.ts';
import { LoggedTable } from '../db/table.ts';

interface Row {
  key: string;
  version: number;
  entries: string;
}

/** An entry as it is stored and exported, at half the size. */
export type PackedRank = [id_name: string, rank: number, points?: number | undefined];

export function packed({ id_name, rank, points }: RankedPlayer): PackedRank {
  return points === undefined ? [id_name, rank] : [id_name, rank, points];
}

export function toRankedPlayer([id_name, rank, points]: PackedRank): RankedPlayer {
  return points === undefined ? { id_name, rank } : { id_name, rank, points };
}

/** The reverse of `listKey`. */
export function addressOf(key: string): RankingAddress {
  const [date = '', draw] = key.split(' ');
  return { draw: draw as DrawName, date };
}

export function toRanking({ key, entries }: Omit<Row, 'version'>): RankingRecord {
  return {
    ...addressOf(key),
    entries: (JSON.parse(entries) as PackedRank[]).map(toRankedPlayer),
  };
}

/** The world rankings have no venue, so their day turns in UTC. */
export const rankingsToday = (now: Date): string => now.toISOString().slice(0, 10);

export class Rankings extends LoggedTable {
  /** Oldest first. */
  all(): RankingRecord[] {
    return this.db.all<Row>('SELECT * FROM rankings ORDER BY key').map(toRanking);
  }

  /** Newest first. */
  summaries(): RankingSummary[] {
    const sql = `SELECT key, version, json_array_length(entries) AS size,
        (SELECT name FROM players WHERE id_name = entries ->> '$[0][0]') AS leader
      FROM rankings ORDER BY key DESC`;
    return this.db
      .all<Omit<Row, 'entries'> & { size: number; leader: string }>(sql)
      .map(({ key, ...summary }) => ({ ...addressOf(key), ...summary }));
  }

  /** Oldest first. */
  addresses(): RankingAddress[] {
    const rows = this.db.all<{ key: string }>('SELECT key FROM rankings ORDER BY key');
    return rows.map(({ key }) => addressOf(key));
  }

  /** The date of the first list whose day has not come. */
  firstAhead(now: Date): string | null {
    const sql = 'SELECT key FROM rankings WHERE key >= ? ORDER BY key LIMIT 1';
    const row = this.db.get<{ key: string }>(sql, addDays(rankingsToday(now), 1));
    return row ? addressOf(row.key).date : null;
  }

  get(address: RankingAddress): StoredRanking | undefined {
    const row = this.db.get<Row>('SELECT * FROM rankings WHERE key = ?', listKey(address));
    return row && { ...toRanking(row), version: row.version };
  }

  isRanked(idName: string): boolean {
    return this.db.get('SELECT 1 FROM ranked_players WHERE id_name = ?', idName) !== undefined;
  }

  /** The lists that a player is in, oldest first. */
  naming(idName: string): RankingRecord[] {
    if (!this.isRanked(idName)) return [];
    const sql = 'SELECT * FROM rankings WHERE instr(entries, ?) ORDER BY key';
    return this.db.all<Row>(sql, JSON.stringify(idName)).map(toRanking);
  }

  /** The version is the archive's revision, so a list that is deleted and added again has a new one. */
  put(list: RankingRecord): void {
    // The triggers that count each player's lists know of no update.
    this.remove(list);
    this.db.run(
      'INSERT INTO rankings VALUES (?, ?, ?)',
      listKey(list),
      this.changes.raise(),
      JSON.stringify(list.entries.map(packed)),
    );
  }

  remove(address: RankingAddress): void {
    this.changes.touch('ranking', listKey(address));
    this.db.run('DELETE FROM rankings WHERE key = ?', listKey(address));
  }
}
