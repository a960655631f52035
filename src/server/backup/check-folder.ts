import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { refuseNewerFormat } from '../db/database.ts';
import { archiveIdIn, backupsFolderIn, backupsOf, listBackups } from './backup-folder.ts';
import {
  faultIn,
  formatVersionOf,
  isDamage,
  openUntouched,
  pragmaOf,
  sizeOf,
} from './inspect-database.ts';
import { DATABASE, PICTURES } from './manifest.ts';

const EMPTY = 'it is empty, though the folder holds other data';

/** A first start that is killed leaves an empty database too, but nothing beside it. */
function hasOtherData(dataDir: string): boolean {
  return [PICTURES, 'releases', 'backups']
    .map((name) => join(dataDir, name))
    .some((folder) => existsSync(folder) && readdirSync(folder).length > 0);
}

function damageIn(dataDir: string, file: string): string | undefined {
  const bytes = sizeOf(file);
  const hasLog = sizeOf(`${file}-wal`) > 0;
  // SQLite would take this for a new database, and delete the log.
  if (bytes === 0) return hasLog || hasOtherData(dataDir) ? EMPTY : undefined;

  using database = openUntouched(file);
  const version = formatVersionOf(database);
  refuseNewerFormat(file, version);
  if (!hasLog && bytes % pragmaOf<number>(database, 'page_size')) return 'it is cut short';
  if (version > 0) return faultIn(database, 'quick_check');
  if (database.prepare('SELECT 1 FROM sqlite_schema').get()) return 'it has no format version';
  return hasOtherData(dataDir) ? EMPTY : undefined;
}

function wayBack(dataDir: string): string {
  const newest = backupsOf(dataDir, archiveIdIn(dataDir))[0] ?? listBackups(dataDir)[0];
  const folder = backupsFolderIn(dataDir);
  if (!newest) {
    return `There is no backup in ${folder}. If you have one elsewhere, run: squash-previews restore FILE`;
  }
  const file = join(folder, newest.name);
  const typed = /^[\w/.:\\-]+$/.test(file) ? file : `'${file.replaceAll("'", `'\\''`)}'`;
  return `The newest backup is from ${newest.made_at}. To go back to it, run: squash-previews restore ${typed}`;
}

/** Throws if the folder's database is damaged, lost or too new. It changes nothing. */
export function checkFolder(dataDir: string): void {
  const file = join(dataDir, DATABASE);
  if (!existsSync(file)) {
    if (listBackups(dataDir).length === 0) return;
    throw new Error(
      `${file} is missing, though the folder has backups. Nothing was changed. ` +
        `To start afresh, set DATA_DIR to another folder.\n${wayBack(dataDir)}`,
    );
  }

  let damage: string | undefined;
  try {
    damage = damageIn(dataDir, file);
  } catch (error) {
    if (!isDamage(error)) throw error;
    damage = (error as Error).message;
  }
  if (damage) {
    throw new Error(`${file} is damaged (${damage}). Nothing was changed.\n${wayBack(dataDir)}`);
  }
}
