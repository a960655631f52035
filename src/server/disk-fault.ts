const FULL = 'The disk is full';
const OVER_QUOTA = "The disk's quota is used up";
const READ_ONLY = 'The data folder is read-only';
const MAKE_ROOM = 'Make room, and try again.';
const ALLOW_WRITING = 'Let the server write to it, and try again.';

type Fault = [cause: string, advice: string];

const SYSTEM_FAULTS: Record<string, Fault> = {
  ENOSPC: [FULL, MAKE_ROOM],
  EDQUOT: [OVER_QUOTA, MAKE_ROOM],
  EFBIG: ['A file has reached the size that the system allows', MAKE_ROOM],
  EROFS: [READ_ONLY, ALLOW_WRITING],
  EACCES: ['The server may not use a file in the data folder', ALLOW_WRITING],
};

/** By SQLite's primary result code. It reports a quota or a size limit as an I/O error. */
const SQLITE_FAULTS: Record<number, Fault> = {
  8: [READ_ONLY, ALLOW_WRITING],
  10: ['The disk is full or failing', 'Make room or check the disk, and try again.'],
  13: [FULL, MAKE_ROOM],
  14: ['The data folder is read-only, full or missing', 'Check it, and try again.'],
};

/** Judged by its words, which are all that comes back from a child process. */
export function isLackOfRoom(reason: string): boolean {
  return /ENOSPC|EDQUOT|EFBIG|no space left|disk is full|disk I\/O error/i.test(reason);
}

/** What to tell the owner if the disk is behind an error; undefined if it is not. */
export function explainDiskFault(thrown: unknown): string | undefined {
  if (!(thrown instanceof Error)) return undefined;
  const { code = '', errcode = 0 } = thrown as { code?: string; errcode?: number };
  const fault = SYSTEM_FAULTS[code] ?? SQLITE_FAULTS[errcode & 0xff];
  if (!fault) return explainDiskFault(thrown.cause);
  return `${fault[0]}, so this could not be done. All that was saved before is kept. ${fault[1]}`;
}
