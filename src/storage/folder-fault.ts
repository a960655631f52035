import { AccessDenied } from './storage.ts';

const NOT_A_FOLDER =
  'A file stands where that folder, or one above it, should be. Move the file, or choose another folder.';
const NOT_ALLOWED = "The server's user may not use that folder. Let it read and write there.";
const DISK_GONE = 'That disk is failing or disconnected. Check it.';

/** For a folder of the owner's choosing, which is often on a disk of its own. */
const FAULTS: Record<string, string> = {
  ENOSPC: 'The disk is full. Make room.',
  EDQUOT: "The disk's quota is used up. Make room.",
  EFBIG: 'The file is larger than that disk allows. Choose another disk.',
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS:
    'That folder is read-only. Under systemd, name it in a ReadWritePaths= line of the service.',
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  ENOENT: 'That folder or the file is no longer there. Check that its disk is connected.',
  EIO: DISK_GONE,
  ESTALE: DISK_GONE,
  ENOTCONN: DISK_GONE,
};

/** Throws the fault again, in the owner's words if it has any. */
export function rewordFolderFault(cause: NodeJS.ErrnoException): never {
  const words = FAULTS[cause.code ?? ''];
  if (!words) throw cause;
  throw new (words === NOT_ALLOWED ? AccessDenied : Error)(words, { cause });
}
