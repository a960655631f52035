import type { Cell } from '../db/columns.ts';
import { PrivateTable } from '../db/table.ts';

/** A row of any table, by its columns. One that is left out is null. */
export type Row = Record<string, Cell | undefined>;

/** The server's own books. Every other table is recorded, so a new one needs no mention. */
const UNRECORDED_TABLES = `imports import_changes changes amendments additions earlier_results
  write_up_checks player_listings ranked_players first_run identity owner sessions error_log
  private_links sqlite_sequence`.split(/\s+/);
const UNRECORDED_COLUMNS = [
  'version',
  'revision',
  'current_tourn_id',
  'venue_days',
  'lists_ahead_from',
  'held',
];

const EVENTS = ['INSERT', 'UPDATE', 'DELETE'];

interface Shape {
  columns: string[];
  key: string[];
  hasVersion: boolean;
  hasRowid: boolean;
  /** Its foreign keys. */
  links: { column: string; table: string }[];
}

/** Reads, writes and records the rows of any table, knowing only what the schema says. */
export class Rows extends PrivateTable {
  #shapes: Map<string, Shape> | undefined;

  get shapes(): Map<string, Shape> {
    return (this.#shapes ??= new Map(
      this.db
        .all<{ name: string }>("SELECT name FROM sqlite_schema WHERE type = 'table'")
        .filter(({ name }) => !UNRECORDED_TABLES.includes(name))
        .map(({ name }) => [name, this.#readShape(name)]),
    ));
  }

  /**
   * Copies into the history each row that the work writes, as it first was and as it is left.
   * SQLite does the copying, so it takes no memory. A rollback takes the triggers away too.
   */
  recording<Outcome>(entryId: number, work: () => Outcome): Outcome {
    const tables = [...this.shapes].map(([table, { columns, key, hasRowid }]) => {
      const note = (row: 'old' | 'new', from = ''): string => {
        const cells = key.map((column) => `${row}.${column}`);
        const pairs = columns.map((column) => `'${column}', ${row}.${column}`);
        // Patching an empty object leaves out the nulls, which are most of an old result.
        const image = `json_patch('{}', json_object(${pairs.join()}))`;
        return `INSERT INTO import_changes SELECT ${entryId}, '${table}',
          ${key.length === 1 ? cells[0] : `json_array(${cells.join()})`},
          ${row === 'old' ? `${image}, NULL` : `NULL, ${image}`} ${from || 'WHERE true'}
          ON CONFLICT DO UPDATE SET later = excluded.later;`;
      };
      // The rows added after the last are most of an import, and quicker to copy in one go.
      const sql = `SELECT coalesce(max(rowid), 0) AS last FROM ${table}`;
      const last = hasRowid ? this.db.one<{ last: number }>(sql).last : undefined;
      const trigger = (event: string, row: string, steps: string): string =>
        `CREATE TEMP TRIGGER history_${table}_${event} AFTER ${event} ON main.${table}
         ${hasRowid ? `WHEN ${row}.rowid <= ${last}` : ''} BEGIN ${steps} END;`;
      return {
        start:
          trigger('INSERT', 'new', note('new')) +
          trigger('UPDATE', 'old', note('old') + note('new')) +
          trigger('DELETE', 'old', note('old')),
        end:
          EVENTS.map((event) => `DROP TRIGGER history_${table}_${event};`).join('') +
          (hasRowid ? note('new', `FROM ${table} new WHERE new.rowid > ${last}`) : ''),
      };
    });
    // Without it, a row that is replaced sets off no trigger.
    this.db.exec('PRAGMA recursive_triggers = ON');
    this.db.exec(tables.map(({ start }) => start).join(''));
    const outcome = work();
    this.db.exec(tables.map(({ end }) => end).join(''));
    return outcome;
  }

  /** Tells a row from every other in the archive. */
  idOf(table: string, row: Row): string {
    return [table, ...this.#key(table, row)].join(' ');
  }

  all(table: string): Iterable<Row> {
    return this.db.iterate<Row>(this.#select(table));
  }

  /** The stored row with this one's key. */
  get(table: string, row: Row): Row | undefined {
    const sql = `${this.#select(table)} ${this.#where(table)}`;
    return this.db.get<Row>(sql, ...this.#key(table, row));
  }

  /** A version only ever rises, so that an editor left open cannot save over an undo. */
  put(table: string, row: Row): void {
    const { columns, hasVersion } = this.#shape(table);
    const cells = columns.map((column) => row[column] ?? null);
    const names = `(${columns.join()}${hasVersion ? ', version' : ''})`;
    const values = (version: string): string =>
      `(${columns.map(() => '?').join()}${hasVersion ? `, ${version}` : ''})`;
    if (this.get(table, row)) {
      const sql = `UPDATE ${table} SET ${names} = ${values('version + 1')} ${this.#where(table)}`;
      this.db.run(sql, ...cells, ...this.#key(table, row));
    } else {
      const version = '(SELECT revision FROM site)';
      this.db.run(`INSERT INTO ${table} ${names} VALUES ${values(version)}`, ...cells);
    }
  }

  remove(table: string, row: Row): void {
    this.db.run(`DELETE FROM ${table} ${this.#where(table)}`, ...this.#key(table, row));
  }

  #readShape(table: string): Shape {
    const info = 'SELECT name, pk FROM pragma_table_info(?)';
    const all = this.db.all<{ name: string; pk: number }>(info, table);
    const columns = all.map(({ name }) => name).filter((n) => !UNRECORDED_COLUMNS.includes(n));
    const key = all.filter(({ pk }) => pk).map(({ name }) => name);
    const links = 'SELECT "from" AS "column", "table" FROM pragma_foreign_key_list(?)';
    return {
      columns,
      key: key.length > 0 ? key : columns,
      hasVersion: all.some(({ name }) => name === 'version'),
      hasRowid: !this.db.get('SELECT 1 FROM pragma_table_list(?) WHERE wr', table),
      links: this.db.all(links, table),
    };
  }

  #shape(table: string): Shape {
    return this.shapes.get(table)!;
  }

  #key(table: string, row: Row): Cell[] {
    return this.#shape(table).key.map((column) => row[column] ?? null);
  }

  #select(table: string): string {
    return `SELECT ${this.#shape(table).columns.join()} FROM ${table}`;
  }

  #where(table: string): string {
    const terms = this.#shape(table).key.map((column) => `${column} IS ?`);
    return `WHERE ${terms.join(' AND ')}`;
  }
}
