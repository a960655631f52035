import { existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { newBackupPath } from '../backup/backup-folder.ts';
import { archiveIdOf } from '../backup/inspect-database.ts';
import { originOf } from '../backup/origin.ts';
import { writeBackup } from '../backup/write-backup.ts';
import { systemClock } from '../clock.ts';
import { watchPlace } from './in-place.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { keepPrivate } from './owner-only.ts';

const BUSY_TIMEOUT_MS = 5_000;

type Values = SQLInputValue[] | [Record<string, SQLInputValue>];

export function refuseNewerFormat(file: string, version: number): void {
  if (version <= MIGRATIONS.length) return;
  throw new Error(
    `${file} has format version ${version}, and this release reads up to ${MIGRATIONS.length}. ` +
      'It was left untouched: open it with a newer release of Squash Previews.',
  );
}

/** One connection, which prepares each SQL text once. */
export class Database {
  readonly isNew: boolean;
  readonly requireInPlace: () => void;
  readonly #connection: DatabaseSync;
  readonly #remembered = new Map<string, unknown>();
  readonly #prepared = new Map<string, StatementSync>();

  constructor(file: string) {
    keepPrivate(file);
    this.#connection = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
    try {
      this.requireInPlace = watchPlace(file);
      const version = this.#version();
      refuseNewerFormat(file, version);
      this.isNew = version === 0;
      this.#connection.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
      // On macOS a plain fsync leaves the write in the drive's cache. Other systems ignore this.
      this.#connection.exec('PRAGMA fullfsync = ON');
      if (this.isNew) this.#migrate();
      else if (version < MIGRATIONS.length) this.#upgrade(dirname(file), version);
    } catch (error) {
      this.#connection.close();
      throw error;
    }
  }

  get inTransaction(): boolean {
    return this.#connection.isTransaction;
  }

  get<Row>(sql: string, ...values: Values): Row | undefined {
    return this.#prepare(sql).get(...(values as SQLInputValue[])) as Row | undefined;
  }

  /** For a query that always has a row. */
  one<Row>(sql: string, ...values: Values): Row {
    const row = this.get<Row>(sql, ...values);
    if (!row) throw new Error(`The database gave no row for: ${sql}`);
    return row;
  }

  all<Row>(sql: string, ...values: Values): Row[] {
    return this.#prepare(sql).all(...(values as SQLInputValue[])) as Row[];
  }

  /** For more rows than should be in memory at once. */
  iterate<Row>(sql: string): Iterable<Row> {
    return this.#prepare(sql).iterate() as Iterable<Row>;
  }

  /** For statements that are run once, and so not worth keeping. */
  exec(sql: string): void {
    this.#connection.exec(sql);
  }

  /** Gives the id of the row that was inserted, if any. */
  run(sql: string, ...values: Values): number {
    return Number(this.#prepare(sql).run(...(values as SQLInputValue[])).lastInsertRowid);
  }

  /** An import asks for the same few records on every row, so a transaction reads each once. */
  remember<T>(key: string, read: () => T): T {
    if (!this.inTransaction) return read();
    if (!this.#remembered.has(key)) this.#remembered.set(key, read());
    return this.#remembered.get(key) as T;
  }

  forget(key: string): void {
    this.#remembered.delete(key);
  }

  /** Commits when the work returns and rolls back when it throws. An inner call joins the outer. */
  transaction<T>(mode: 'IMMEDIATE' | 'DEFERRED', work: () => T): T {
    if (this.inTransaction) return work();
    this.run(`BEGIN ${mode}`);
    try {
      const outcome = work();
      this.run('COMMIT');
      return outcome;
    } catch (error) {
      // After some faults, such as a full disk, SQLite has rolled back by itself.
      if (this.inTransaction) this.run('ROLLBACK');
      throw error;
    } finally {
      this.#remembered.clear();
    }
  }

  close(): void {
    if (this.#connection.isOpen) this.#connection.close();
  }

  #version(): number {
    return this.one<{ user_version: number }>('PRAGMA user_version').user_version;
  }

  #upgrade(dataDir: string, version: number): void {
    const madeAt = systemClock();
    const file = newBackupPath(dataDir, madeAt, `format-${version}`);
    try {
      writeBackup({ dataDir, file, madeAt });
      // Restored from before ids, it is still the archive that owns its places.
      const laterId = archiveIdOf(this.#connection) ? undefined : originOf(dataDir)?.archive_id;
      this.transaction('IMMEDIATE', () => {
        this.#migrate();
        if (laterId) this.run('UPDATE identity SET archive_id = ?', laterId);
      });
    } catch (cause) {
      // These are never pruned, so a service that keeps retrying would fill the disk with them.
      if (existsSync(file)) rmSync(file);
      throw new Error(
        `${dataDir} could not be upgraded, and stays at format version ${version}: ${(cause as Error).message}`,
        { cause },
      );
    }
  }

  #migrate(): void {
    this.transaction('IMMEDIATE', () => {
      for (const sql of MIGRATIONS.slice(this.#version())) this.#connection.exec(sql);
      this.#connection.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  }

  #prepare(sql: string): StatementSync {
    let statement = this.#prepared.get(sql);
    if (!statement) {
      statement = this.#connection.prepare(sql);
      this.#prepared.set(sql, statement);
    }
    return statement;
  }
}
