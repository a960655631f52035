import { basename } from 'node:path';
import type { DatabaseSync } from 'node:sqlite';

const HASH_LENGTH = 20;
const HEX_RUN = new RegExp(`[0-9a-f]{${HASH_LENGTH},}`, 'g');

/** The hash that a picture's files share. */
export const pictureOf = (file: string): string => basename(file).replace(/-.*/, '');

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/**
 * Whatever could be a picture's hash, in any column of any table. No table is listed, so a new one
 * that holds a text or a record keeps its pictures without having to say so.
 */
export function picturesNamedIn(database: DatabaseSync, except: string[] = []): Set<string> {
  const found = new Set<string>();
  const columns = database.prepare(`SELECT t.name AS "table", c.name AS "column"
    FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`);
  for (const { table, column } of columns.all() as { table: string; column: string }[]) {
    if (except.includes(column)) continue;
    const text = `CAST(${quoted(column)} AS TEXT)`;
    const values = database.prepare(
      `SELECT ${text} AS text FROM ${quoted(table)} WHERE octet_length(${quoted(column)}) >= ?`,
    );
    for (const row of values.iterate(HASH_LENGTH)) {
      // What stands beside a hash may look like more of it, as in "%20".
      for (const [run] of String(row.text).matchAll(HEX_RUN)) {
        for (let end = HASH_LENGTH; end <= run.length; end++) {
          found.add(run.slice(end - HASH_LENGTH, end));
        }
      }
    }
  }
  return found;
}
