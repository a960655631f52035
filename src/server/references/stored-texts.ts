import { MATCH_MARKDOWN, matchField, type MatchText } from '../../api/fields/match.ts';
import type { NumberedKind } from '../../api/writing/references.ts';
import type { ChangeLog } from '../db/change-log.ts';
import { columnOf } from '../db/columns.ts';
import { LoggedTable } from '../db/table.ts';

type Key = (string | number)[];

interface Place {
  table: string;
  column: string;
  /** The columns that find a row. */
  key: string[];
  /** The column with the match whose removal takes the text along. */
  match?: string;
  /** For a column of JSON: the path of the one text in it, or `true` if any string may be one. */
  json?: string | true;
  /** The rows whose text is on a page, and how to log a change to one. */
  shown?: { where: string; touch: (changes: ChangeLog, id: number) => void };
}

const ON_SITE: Place['shown'] = { where: 'true', touch: (log) => log.touch('site', 'site') };
const IMAGE = { table: 'import_changes', key: ['import_id', 'kind', 'key'] };
const IS_OUT = 'NOT draft AND deleted_at IS NULL';

/** Where one of a match's Markdown fields is kept. */
function placesOf(field: MatchText): Record<'writeUp' | 'beforeImport' | 'afterImport', Place> {
  const column = columnOf(field, matchField(field));
  const shown: Place['shown'] = { where: IS_OUT, touch: (log, id) => log.touch('match', id) };
  return {
    writeUp: { table: 'matches', column, key: ['id'], match: 'id', shown },
    beforeImport: { ...IMAGE, column: 'earlier', json: `$.${column}` },
    afterImport: { ...IMAGE, column: 'later', json: `$.${column}` },
  };
}

const OTHER_PLACES = {
  article: {
    table: 'articles',
    column: 'body',
    key: ['id'],
    shown: { where: IS_OUT, touch: (log, id) => log.touch('article', id) },
  },
  earlierWriteUp: { table: 'earlier_write_ups', column: 'summary', key: ['id'], match: 'match_id' },
  note: { table: 'notes', column: 'line', key: ['match_id'], match: 'match_id' },
  about: { table: 'site', column: 'about', key: ['id'], shown: ON_SITE },
  contact: { table: 'site', column: 'contact', key: ['id'], shown: ON_SITE },
  typing: { table: 'typing_copies', column: 'text', key: ['id'], json: true },
} satisfies Record<string, Place>;
export type PlaceName = keyof typeof OTHER_PLACES | keyof ReturnType<typeof placesOf>;

/** Every place that holds the owner's Markdown, in the trash or not. */
const TEXT_PLACES = [...MATCH_MARKDOWN.map(placesOf), OTHER_PLACES].flatMap(
  (places) => Object.entries(places) as [PlaceName, Place][],
);

export interface StoredText {
  place: PlaceName;
  key: Key;
  matchId: number | null;
  text: string;
}

const ID_COLUMNS: Record<NumberedKind, string> = {
  match: 'id FROM matches',
  tournament: 'tourn_id FROM tournaments',
  article: 'id FROM articles',
};

function mapStrings(json: string, change: (text: string) => string): string {
  return JSON.stringify(JSON.parse(json), (_, value: unknown) =>
    typeof value === 'string' ? change(value) : value,
  );
}

/** The owner's texts wherever they are kept. It reads them all, so no everyday save may use it. */
export class StoredTexts extends LoggedTable {
  /** Those that are not empty. */
  all(): StoredText[] {
    const texts: StoredText[] = [];
    this.rewrite((stored) => {
      texts.push(stored);
      return stored.text;
    });
    return texts;
  }

  rewrite(change: (stored: StoredText) => string): void {
    for (const [place, where] of TEXT_PLACES) {
      const { table, column, key, match = 'NULL', json } = where;
      const value = typeof json === 'string' ? `${column} ->> '${json}'` : column;
      const rows = this.db.all<{ keys: string; matchId: number | null; value: string }>(
        `SELECT json_array(${key.join()}) AS keys, ${match} AS matchId, ${value} AS value
         FROM ${table} WHERE ${value} <> ''`,
      );
      for (const row of rows) {
        const at = { place, key: JSON.parse(row.keys) as Key, matchId: row.matchId };
        let isChanged = false;
        const changed = (text: string): string => {
          const next = text && change({ ...at, text });
          isChanged ||= next !== text;
          return next;
        };
        const next = json === true ? mapStrings(row.value, changed) : changed(row.value);
        if (isChanged) this.#replace(where, at.key, next);
      }
    }
  }

  /** The text means what it did, so its record keeps its version, its dates and its history. */
  replace(place: 'writeUp' | 'article', values: Key, text: string): void {
    this.#replace({ ...placesOf('summary'), ...OTHER_PLACES }[place], values, text);
  }

  #replace({ table, column, key, json, shown }: Place, values: Key, text: string): void {
    const value = typeof json === 'string' ? `json_set(${column}, '${json}', ?)` : '?';
    const { isShown } = this.db.one<{ isShown: number }>(
      `UPDATE ${table} SET ${column} = ${value}
       WHERE ${key.map((each) => `${each} = ?`).join(' AND ')}
       RETURNING ${shown?.where ?? 'false'} AS isShown`,
      text,
      ...values,
    );
    if (isShown) shown?.touch(this.changes, Number(values[0]));
  }

  /** Whether the id is a record's, in the trash or not. */
  isTaken(kind: NumberedKind, id: number): boolean {
    return this.db.get(`SELECT 1 WHERE ? IN (SELECT ${ID_COLUMNS[kind]})`, id) !== undefined;
  }
}
