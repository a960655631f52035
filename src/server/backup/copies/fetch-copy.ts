import { mkdtempDisposable, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { OWNER_ONLY } from '../../../storage/files.ts';
import type { Storage } from '../../../storage/storage.ts';
import { systemClock } from '../../clock.ts';
import { backupsFolderIn } from '../backup-folder.ts';
import { madeAtOf } from '../backup-names.ts';
import { manifestOf } from '../manifest.ts';
import { findPicture } from '../pictures-apart.ts';
import { joinBackup } from '../whole-backup.ts';
import { listCopiesIn } from './catalogue.ts';
import { scratchPrefixIn } from './inspect-copy.ts';

/**
 * Writes a copy and its pictures to one file in the data folder, ready to be restored. The file
 * names the place, which the archive that is restored from it then owns.
 */
export async function fetchCopy(
  storage: Storage,
  name: string,
  dataDir: string,
  toFile: string,
): Promise<void> {
  if (!madeAtOf(name)) throw new Error(`There is no ${name} in ${storage.name}.`);
  await using scratch = await mkdtempDisposable(scratchPrefixIn(dataDir));
  const [copy, picture] = [join(scratch.path, 'copy'), join(scratch.path, 'picture')];
  const get = (key: string, file: string): Promise<void> =>
    storage.getFile(key, file).catch((cause: Error) => {
      throw new Error(`Cannot read ${storage.name}/${key}. ${cause.message}`, { cause });
    });

  await get(name, copy);
  const manifest = manifestOf(copy);
  // Restoring it names the fault.
  if (!manifest) return rename(copy, toFile);

  async function pictureAt(path: string): Promise<Uint8Array> {
    const here = [backupsFolderIn(dataDir), dataDir];
    const known = await findPicture(path, manifest?.sha256[path], here);
    return known ?? get(path, picture).then(() => readFile(picture));
  }
  // A copy from before ids does not name its archive, but a catalogue may.
  const archive_id =
    manifest.archive_id ??
    (await listCopiesIn(storage, systemClock())).find((copy) => copy.name === name)?.archive_id ??
    undefined;
  const whole = joinBackup(
    copy,
    { ...manifest, archive_id, fetched_from: storage.name },
    pictureAt,
  );
  await writeFile(toFile, whole, { mode: OWNER_ONLY }).catch((error: NodeJS.ErrnoException) => {
    if (!error.code?.startsWith('TAR_')) throw error;
    return rename(copy, toFile);
  });
}
