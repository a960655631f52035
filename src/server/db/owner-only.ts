import { chmodSync, statSync, writeFileSync } from 'node:fs';

const OWNER_ONLY = 0o600;
const OF_OTHERS = 0o077;

function unless(codes: string[], work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!codes.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/**
 * The database holds drafts and the password's hash, in a folder that a web server must enter.
 * SQLite gives each file that it makes beside a database the mode of that database.
 */
export function keepPrivate(file: string): void {
  // Never opened if it exists, since closing it would drop this process's locks on it.
  unless(['EEXIST'], () => writeFileSync(file, '', { flag: 'wx', mode: OWNER_ONLY }));
  for (const path of ['', '-wal', '-shm'].map((ending) => file + ending)) {
    // Another user's file, or one on a disk without modes, is not ours to change.
    unless(['ENOENT', 'EPERM', 'EROFS', 'ENOTSUP'], () => {
      const { mode } = statSync(path);
      if (mode & OF_OTHERS) chmodSync(path, mode & OWNER_ONLY);
    });
  }
}
