import { isDeepStrictEqual } from 'node:util';
import type { PickLogRecord } from '../../../api/records/match.ts';
import type { KeptRecord } from '../../../api/records/import.ts';
import { PrivateTable } from '../../db/table.ts';
import { MATCH_COLUMNS, type Columns } from '../../matches/columns.ts';

/** One record on each side of an import, as JSON. One that the import added has no `earlier`. */
export interface ImportChange<Kind = KeptRecord['kind']> {
  import_id: number;
  kind: Kind;
  key: KeptRecord['id'];
  earlier: string | null;
  later: string;
}

/** A match's statements and hidden facts have an image of their own, under the match's id. */
type ImageKind = KeptRecord['kind'] | 'statements';

const PAGE = 1_000;
const NULL_COLUMNS = Object.fromEntries(MATCH_COLUMNS.map((column) => [column, null]));

/** Patching an empty object leaves out the nulls, which are most of an old result. */
function imageOf(row: string): string {
  const pairs = MATCH_COLUMNS.map((column) => `'${column}', ${row}.${column}`);
  return `json_patch('{}', json_object(${pairs.join()}))`;
}

export function matchColumnsIn(image: string): Columns {
  return { ...NULL_COLUMNS, ...(JSON.parse(image) as Columns) };
}

/** A stored log with the forecasts of another, which tell what readers saw whatever is undone. */
export function withForecastsOf(stored: string | null, other: string | null): string | null {
  if (stored === null || other === null) return stored;
  const [log, { forecasts }] = [stored, other].map((text) => JSON.parse(text)) as [
    PickLogRecord,
    PickLogRecord,
  ];
  if (isDeepStrictEqual({ ...log, forecasts }, { forecasts, ...JSON.parse(other) })) return other;
  return JSON.stringify({ ...log, forecasts });
}

/** Neither the order of keys nor forecasts that the server has logged in between are a difference. */
export function isSameImage(kind: ImportChange['kind'], one: string, other: string): boolean {
  if (one === other) return true;
  if (kind !== 'match') return isDeepStrictEqual(JSON.parse(one), JSON.parse(other));
  const [a, b] = [matchColumnsIn(one), matchColumnsIn(other)];
  return isDeepStrictEqual({ ...a, pick_log: withForecastsOf(a.pick_log, b.pick_log) }, b);
}

/** What each remembered import did. Matches are copied inside SQLite, as there may be very many. */
export class ImportChanges extends PrivateTable {
  /** Keeps the matches that the work adds or changes. A rollback takes the trigger away too. */
  watchMatches<Outcome>(importId: number, lastMatchId: number, work: () => Outcome): Outcome {
    this.db.run(`CREATE TEMP TRIGGER match_imported AFTER UPDATE ON main.matches
      WHEN old.id <= ${lastMatchId}
      BEGIN
        INSERT INTO import_changes (import_id, kind, key, earlier, later)
        VALUES (${importId}, 'match', old.id, ${imageOf('old')}, ${imageOf('new')})
        ON CONFLICT DO UPDATE SET later = excluded.later;
      END`);
    // An export's match may take a free id among the older ones.
    this.db.run(`CREATE TEMP TRIGGER gap_filled AFTER INSERT ON main.matches
      WHEN new.id <= ${lastMatchId}
      BEGIN
        INSERT INTO import_changes (import_id, kind, key, later)
        VALUES (${importId}, 'match', new.id, ${imageOf('new')})
        ON CONFLICT DO UPDATE SET later = excluded.later;
      END`);
    const outcome = work();
    this.db.run('DROP TRIGGER gap_filled');
    this.db.run('DROP TRIGGER match_imported');
    this.db.run(
      `INSERT INTO import_changes (import_id, kind, key, later)
       SELECT ?, 'match', id, ${imageOf('m')} FROM matches m WHERE id > ?`,
      importId,
      lastMatchId,
    );
    this.db.run('DELETE FROM import_changes WHERE import_id = ? AND earlier = later', importId);
    return outcome;
  }

  /** Keeps the entries of the ranking lists that the work saves, and reads none of the others. */
  watchRankings<Outcome>(importId: number, work: () => Outcome): Outcome {
    this.db.run(`CREATE TEMP TRIGGER ranking_replaced AFTER DELETE ON main.rankings
      BEGIN
        INSERT INTO import_changes (import_id, kind, key, earlier)
        VALUES (${importId}, 'ranking', old.key, old.entries) ON CONFLICT DO NOTHING;
      END`);
    this.db.run(`CREATE TEMP TRIGGER ranking_imported AFTER INSERT ON main.rankings
      BEGIN
        INSERT INTO import_changes (import_id, kind, key, later)
        VALUES (${importId}, 'ranking', new.key, new.entries)
        ON CONFLICT DO UPDATE SET later = excluded.later;
      END`);
    const outcome = work();
    this.db.run('DROP TRIGGER ranking_replaced');
    this.db.run('DROP TRIGGER ranking_imported');
    return outcome;
  }

  /** A match as it is now, in the trash or not. */
  matchImage(id: number): string | undefined {
    const sql = `SELECT ${imageOf('m')} AS image FROM matches m WHERE id = ?`;
    return this.db.get<{ image: string }>(sql, id)?.image;
  }

  /** The text that an import last put in this column of a match. */
  lastWritten(matchId: number, column: 'headline' | 'summary' | 'prediction'): string | undefined {
    const sql = `SELECT later ->> ?2 AS text FROM import_changes
      WHERE import_id IN (SELECT id FROM imports) AND kind = 'match' AND key = ?1
        AND earlier ->> ?2 IS NOT later ->> ?2
      ORDER BY import_id DESC LIMIT 1`;
    return this.db.get<{ text: string }>(sql, matchId, column)?.text;
  }

  put({ import_id, kind, key, earlier, later }: ImportChange<ImageKind>): void {
    const sql = 'INSERT OR REPLACE INTO import_changes VALUES (?, ?, ?, ?, ?)';
    this.db.run(sql, import_id, kind, key, earlier, later);
  }

  existFor(importId: number): boolean {
    return this.db.get('SELECT 1 FROM import_changes WHERE import_id = ?', importId) !== undefined;
  }

  *of<Kind extends ImageKind>(importId: number, kind: Kind): Generator<ImportChange<Kind>> {
    const sql = `SELECT * FROM import_changes WHERE import_id = ? AND kind = ? AND key > ?
      ORDER BY key LIMIT ${PAGE}`;
    // SQLite sorts text after numbers, so every key of either type comes after 0.
    for (let last: ImportChange['key'] | undefined = 0; last !== undefined;) {
      const page: ImportChange<Kind>[] = this.db.all(sql, importId, kind, last);
      yield* page;
      last = page.at(-1)?.key;
    }
  }

  /** What the next import to change this record did to it. */
  following({ import_id, kind, key }: ImportChange): ImportChange | undefined {
    const sql = `SELECT * FROM import_changes
      WHERE import_id IN (SELECT id FROM imports WHERE id > ?) AND kind = ? AND key = ?
      ORDER BY import_id LIMIT 1`;
    return this.db.get<ImportChange>(sql, import_id, kind, key);
  }
}
