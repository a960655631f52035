import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { pathToFileURL } from 'node:url';

const BUSY_TIMEOUT_MS = 5_000;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** An ordinary connection, even a read-only one, makes or rewrites the files beside the database. */
export function openUntouched(file: string): DatabaseSync {
  const address = pathToFileURL(file);
  if (sizeOf(`${file}-wal`) === 0) address.search = 'immutable=1';
  else if (existsSync(`${file}-shm`)) address.search = 'readonly_shm=1';
  return new DatabaseSync(address, { readOnly: true, timeout: BUSY_TIMEOUT_MS });
}

/** A reader that keeps in step with a server's writes, and still works on a read-only disk. */
export function openToCopy(file: string): DatabaseSync {
  try {
    accessSync(dirname(file), constants.W_OK);
  } catch {
    return openUntouched(file);
  }
  return new DatabaseSync(file, { readOnly: true, timeout: BUSY_TIMEOUT_MS });
}

export function pragmaOf<Value>(database: DatabaseSync, name: string): Value {
  return Object.values(database.prepare(`PRAGMA ${name}`).get() ?? {})[0] as Value;
}

export function formatVersionOf(database: DatabaseSync): number {
  return pragmaOf(database, 'user_version');
}

/** Undefined before format 21. */
export function archiveIdOf(database: DatabaseSync): string | undefined {
  if (!database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'identity'").get()) return;
  return database.prepare('SELECT archive_id FROM identity').get()?.archive_id as string;
}

/** Whether SQLite blames the file's content, and not the disk or a lock. */
export function isDamage(error: unknown): boolean {
  const { errcode = 0 } = error as { errcode?: number };
  return [SQLITE_CORRUPT, SQLITE_NOTADB].includes(errcode & 0xff);
}

/** The first fault that the check finds, in one line. */
export function faultIn(
  database: DatabaseSync,
  check: 'quick_check' | 'integrity_check',
): string | undefined {
  const verdict = pragmaOf<string>(database, `${check}(1)`);
  return verdict === 'ok' ? undefined : verdict.split('\n').at(-1);
}
