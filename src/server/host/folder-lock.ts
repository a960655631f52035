import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { OWNER_ONLY, unless } from '../../storage/files.ts';
import { writeWholeSync } from '../../storage/write-whole.ts';
import { log } from '../log.ts';

const SQLITE_BUSY = 5;

/** How the commands reach the server that holds a data folder. */
export interface RunningServer {
  url: string;
  key: string;
}

export interface FolderLock {
  announce(server: RunningServer): void;
  unlock(): void;
}

const announcementIn = (dataDir: string): string => join(dataDir, 'server.json');

/**
 * Takes the data folder for this process, or gives undefined if another has it. The lock is
 * SQLite's, on an empty database: the system drops it when the process dies, so it is never stale.
 */
export function lockFolder(dataDir: string): FolderLock | undefined {
  let database: DatabaseSync | undefined;
  try {
    mkdirSync(dataDir, { recursive: true });
    database = new DatabaseSync(join(dataDir, 'lock'), { timeout: 100 });
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (cause) {
    database?.close();
    if ((cause as { errcode?: number }).errcode === SQLITE_BUSY) return undefined;
    throw new Error(
      `Cannot use ${dataDir} (${(cause as Error).message}). Set DATA_DIR to a folder you can write to.`,
      { cause },
    );
  }

  const announcement = announcementIn(dataDir);
  rmSync(announcement, { force: true });
  return {
    announce(server) {
      try {
        writeWholeSync(announcement, JSON.stringify(server), { mode: OWNER_ONLY });
      } catch (error) {
        log.warn('The site is up, but commands cannot reach it until it is restarted.', { error });
      }
    },
    unlock() {
      rmSync(announcement, { force: true });
      database.close();
    },
  };
}

/** Only to be trusted while another process holds the folder's lock. */
export function runningServer(dataDir: string): RunningServer | undefined {
  try {
    return JSON.parse(readFileSync(announcementIn(dataDir), 'utf8'));
  } catch (error) {
    return unless('ENOENT')(error);
  }
}

/** Takes the folder, or throws with who has it. `advice` finishes the sentence "Stop it, …". */
export function requireLock(dataDir: string, advice: string): FolderLock {
  const lock = lockFolder(dataDir);
  if (lock) return lock;
  const url = runningServer(dataDir)?.url;
  const holder = url ? `the server at ${url}` : 'another command';
  throw new Error(`${dataDir} is in use by ${holder}. Stop it, ${advice}.`);
}
