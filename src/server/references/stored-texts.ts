import { MATCH_MARKDOWN, matchField, type MatchText } from '../../api/fields/match.ts';
import type { NumberedKind } from '../../api/writing/references.ts';
import type { ChangeLog } from '../db/change-log.ts';
import { columnOf, type Cell } from '../db/columns.ts';
import { LoggedTable } from '../db/table.ts';

type Key = (string | number)[];

interface Place {
  table: string;
  column: string;
  /** The columns that find a row. */
  key: string[];
  /** The column with the match whose removal takes the text along. */
  match?: string;
  /** The rows that have it, if not all do. */
  among?: string;
  /** For a column of JSON: the path of the one text in it, or `true` if any string may be one. */
  json?: string | true;
  /** The rows whose text is on a page, and how to log a change to one. */
  shown?: { where: string; touch: (changes: ChangeLog, id: number) => void };
}

const ON_SITE: Place['shown'] = { where: 'true', touch: (log) => log.touch('site', 'site') };
const IS_OUT = 'NOT draft AND deleted_at IS NULL';

/** Where one of a match's Markdown fields is kept. */
function placesOf(field: MatchText): { writeUp: Place } {
  const column = columnOf(field, matchField(field));
  const shown: Place['shown'] = { where: IS_OUT, touch: (log, id) => log.touch('match', id) };
  return { writeUp: { table: 'matches', column, key: ['id'], match: 'id', shown } };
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
export type PlaceName = keyof typeof OTHER_PLACES | 'writeUp' | 'historyBefore' | 'historyAfter';

/** Every place that holds the owner's Markdown, in the trash or not. */
const PRESENT_PLACES = [...MATCH_MARKDOWN.map(placesOf), OTHER_PLACES].flatMap(
  (places) => Object.entries(places) as [PlaceName, Place][],
);

/** The history has each of them as it was on both sides of a change. */
const HISTORY_PLACES = PRESENT_PLACES.flatMap(
  ([, { table, column, json }]): [PlaceName, Place][] => {
    const key = ['import_id', 'kind', 'key'];
    const image = { table: 'import_changes', key, among: `kind = '${table}'`, json: `$.${column}` };
    if (json) return [];
    return [
      ['historyBefore', { ...image, column: 'earlier' }],
      ['historyAfter', { ...image, column: 'later' }],
    ];
  },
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

/** A row of any table, with each of the owner's texts in it changed. */
export function mapTexts<Row extends Record<string, Cell | undefined>>(
  table: string,
  row: Row,
  change: (text: string) => string,
): Row {
  let mapped = row;
  for (const [, { table: home, column, json }] of PRESENT_PLACES) {
    const text = home === table && row[column];
    if (!text || typeof text !== 'string') continue;
    mapped = { ...mapped, [column]: json ? mapStrings(text, change) : change(text) };
  }
  return mapped;
}

/** The owner's texts wherever they are kept. It reads them all, so no everyday save may use it. */
export class StoredTexts extends LoggedTable {
  /** Those that are not empty. */
  all({ withHistory = false } = {}): StoredText[] {
    const texts: StoredText[] = [];
    this.rewrite(
      (stored) => {
        texts.push(stored);
        return stored.text;
      },
      { withHistory },
    );
    return texts;
  }

  rewrite(change: (stored: StoredText) => string, { withHistory = false } = {}): void {
    for (const [place, where] of [...PRESENT_PLACES, ...(withHistory ? HISTORY_PLACES : [])]) {
      const { table, column, key, match = 'NULL', among = 'true', json } = where;
      const value = typeof json === 'string' ? `${column} ->> '${json}'` : column;
      const rows = this.db.all<{ keys: string; matchId: number | null; value: string }>(
        `SELECT json_array(${key.join()}) AS keys, ${match} AS matchId, ${value} AS value
         FROM ${table} WHERE ${among} AND ${value} <> ''`,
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
  replace(place: 'summary' | 'report' | 'article', values: Key, text: string): void {
    this.#replace(
      place === 'article' ? OTHER_PLACES.article : placesOf(place).writeUp,
      values,
      text,
    );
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
