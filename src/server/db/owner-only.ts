import { chmodSync, statSync, writeFileSync } from 'node:fs';
import { OWNER_ONLY, unless } from '../../storage/files.ts';

const OF_OTHERS = 0o077;

/**
 * The database holds drafts and the password's hash, in a folder that a web server must enter.
 * SQLite gives each file that it makes beside a database the mode of that database.
 */
export function keepPrivate(file: string): void {
  // Never opened if it exists, since closing it would drop this process's locks on it.
  try {
    writeFileSync(file, '', { flag: 'wx', mode: OWNER_ONLY });
  } catch (error) {
    unless('EEXIST')(error);
  }
  for (const path of ['', '-wal', '-shm'].map((ending) => file + ending)) {
    try {
      const { mode } = statSync(path);
      if (mode & OF_OTHERS) chmodSync(path, mode & OWNER_ONLY);
    } catch (error) {
      // Another user's file, or one on a disk without modes, is not ours to change.
      unless('ENOENT', 'EPERM', 'EROFS', 'ENOTSUP')(error);
    }
  }
}
