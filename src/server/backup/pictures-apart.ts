import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checksumOf } from './checksum.ts';

/** From the first of the folders that has it undamaged. */
export async function findPicture(
  path: string,
  checksum: string | undefined,
  folders: string[],
): Promise<Uint8Array | undefined> {
  for (const folder of folders) {
    const bytes = await readFile(join(folder, path)).catch(() => undefined);
    if (bytes && checksumOf([bytes]) === checksum) return bytes;
  }
  return undefined;
}

/** An error's message is a clause about the backup. */
export async function requirePicture(
  ...[path, checksum, folders]: Parameters<typeof findPicture>
): Promise<Uint8Array> {
  const bytes = await findPicture(path, checksum, folders);
  if (bytes) return bytes;
  throw new Error(
    `its pictures are kept in the "pictures" folder beside it, where ${path} is missing or damaged ` +
      '(a backup that is downloaded from the admin holds its own pictures)',
  );
}
