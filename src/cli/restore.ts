import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { madeAtOf } from '../server/backup/backup-names.ts';
import { listCopiesIn, ownerIdOf, type Copy } from '../server/backup/copies/catalogue.ts';
import { openBackupPlace } from '../server/backup/copies/copies.ts';
import { fetchCopy } from '../server/backup/copies/fetch-copy.ts';
import { newestCopyFor } from '../server/backup/copies/newest-copy.ts';
import { restoreBackup, type Restored } from '../server/backup/restore-backup.ts';
import { systemClock } from '../server/clock.ts';
import { requireLock } from '../server/host/folder-lock.ts';
import type { Settings } from '../server/host/settings.ts';
import { contentsOf } from '../server/restore/contents.ts';
import { counted } from '../squash/text/wording.ts';
import type { Storage } from '../storage/storage.ts';
import { typedPath } from './read-input.ts';

/** In the data folder, as the system's temporary one may be held in memory. */
const FETCHED = 'restore.fetched';

type Restoring = () => Promise<Restored>;

function fromFile(dataDir: string, file: string): Restoring {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file at ${file}.`);
  if (stats.isDirectory()) throw new Error(`${file} is a folder. Name one backup file.`);
  return () => restoreBackup(dataDir, file, systemClock());
}

const cannotRead =
  (place: string) =>
  (cause: Error): never => {
    throw new Error(`Cannot read ${place}. ${cause.message}`, { cause });
  };

function placeOf({ backupTo }: Settings): Storage {
  if (!backupTo) throw new Error('Name a backup file, or set BACKUP_TO to where the copies are.');
  return openBackupPlace(backupTo);
}

const copiesIn = (place: Storage): Promise<Copy[]> =>
  listCopiesIn(place, systemClock()).catch(cannotRead(place.name));

/** A name a line, and whose it is if the place holds more than one archive. */
function linesOf(copies: Copy[]): string {
  const isShared = new Set(copies.map(({ archive_id }) => archive_id)).size > 1;
  const whose = ({ archive_id, site_name }: Copy): string =>
    archive_id ? `"${site_name}", archive ${archive_id.slice(0, 8)}` : 'from an earlier release';
  return copies.map((copy) => (isShared ? `${copy.name}  ${whose(copy)}` : copy.name)).join('\n');
}

async function fromCopy(dataDir: string, place: Storage, asked?: string): Promise<Restoring> {
  const copies = await copiesIn(place);
  if (copies.length === 0) throw new Error(`There is no backup in ${place.name}.`);
  const name = asked ?? newestCopyFor(dataDir, copies, await ownerIdOf(place))?.name;
  if (!name) {
    throw new Error(
      `${place.name} holds copies of another archive than the one in ${dataDir}, ` +
        `so name the copy to restore. Nothing was changed. It has:\n${linesOf(copies)}`,
    );
  }
  if (!copies.some((copy) => copy.name === name)) {
    throw new Error(`There is no ${name} in ${place.name}. It has:\n${linesOf(copies)}`);
  }
  const source = `${place.name}/${name}`;
  const file = join(dataDir, FETCHED);
  return async () => {
    try {
      console.log(`Fetching ${source}.`);
      await fetchCopy(place, name, dataDir, file);
      return await restoreBackup(dataDir, file, systemClock(), source);
    } finally {
      rmSync(file, { force: true });
    }
  };
}

export async function listCopies(settings: Settings): Promise<void> {
  const place = placeOf(settings);
  console.log(linesOf(await copiesIn(place)) || `There is no backup in ${place.name}.`);
}

/** A file of that name comes first; then the copy of that name, or with no name the newest copy. */
export async function restore(settings: Settings, name?: string): Promise<void> {
  const { dataDir, backupTo } = settings;
  const isFile =
    name !== undefined &&
    (!backupTo || !madeAtOf(name) || statSync(typedPath(name), { throwIfNoEntry: false }));
  const restoring = isFile
    ? fromFile(dataDir, typedPath(name))
    : await fromCopy(dataDir, placeOf(settings), name);

  const lock = requireLock(dataDir, 'then restore');
  try {
    const { manifest, setAsideIn } = await restoring();
    console.log(`Restored the backup of ${manifest.made_at} into ${dataDir}.`);
    const { site, matches } = contentsOf(dataDir);
    console.log(`It holds the site "${site}", with ${counted(matches, 'match', 'matches')}.`);
    if (name === undefined)
      console.log('If that is not the one, "restore --list" names the others.');
    if (setAsideIn) console.log(`The data that was there is now in ${setAsideIn}.`);
    console.log('The next start builds the site afresh. The password is the one from that time.');
  } finally {
    lock.unlock();
  }
}
