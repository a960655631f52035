import { existsSync, readdirSync, rmSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { BackupRecord } from '../../api/records/backup.ts';
import { SETTINGS } from '../../site/settings.ts';
import { systemClock } from '../clock.ts';
import { kindOf, byName, freeName, madeAtOf, surplusOf, type BackupKind } from './backup-names.ts';
import { archiveIdOf, openUntouched } from './inspect-database.ts';
import { DATABASE, manifestOf } from './manifest.ts';
import { originOf } from './origin.ts';
import { wholeBytesOf } from './tar-layout.ts';

export const DEFAULT_BACKUPS_KEPT = Number(SETTINGS.backupsKept.default);

interface Summary {
  /** As one whole file. */
  bytes: number;
  archiveId: string | undefined;
  /** 0 for those of earlier releases. */
  serial: number;
  /** The checksum of its database. */
  database: string | undefined;
}

export interface KeptBackup extends BackupRecord, Summary {
  file: string;
}

export const recordOf = ({ name, bytes, made_at }: BackupRecord): BackupRecord => ({
  name,
  bytes,
  made_at,
});

export const backupsFolderIn = (dataDir: string): string => join(dataDir, 'backups');

/** The admin asks for the status often, and a manifest names every picture. */
const summaries = new Map<string, { version: string; summary: Summary }>();

function summaryOf(file: string, { size, ctimeMs }: Stats): Summary {
  const version = `${size} ${ctimeMs}`;
  const known = summaries.get(file);
  if (known?.version === version) return known.summary;
  const manifest = manifestOf(file);
  const summary = {
    bytes: manifest?.apart ? wholeBytesOf(manifest) : size,
    archiveId: manifest?.archive_id,
    serial: manifest?.serial ?? 0,
    database: manifest?.sha256[DATABASE],
  };
  if (manifest) summaries.set(file, { version, summary });
  return summary;
}

function namesIn(dataDir: string): string[] {
  const folder = backupsFolderIn(dataDir);
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
}

/** Undefined unless the name is one that we give, and the file is there. */
export function findBackup(dataDir: string, name: string): KeptBackup | undefined {
  const made_at = madeAtOf(name);
  if (!made_at) return undefined;
  const file = join(backupsFolderIn(dataDir), name);
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() ? { name, made_at, file, ...summaryOf(file, stats) } : undefined;
}

/** Newest first, of every archive that the folder has held. */
export function listBackups(dataDir: string, now = systemClock()): KeptBackup[] {
  const names = namesIn(dataDir).sort(byName(now));
  const backups = names.flatMap((name) => findBackup(dataDir, name) ?? []);
  return backups.sort((one, other) => other.serial - one.serial);
}

/**
 * Newest first, without what restores replaced. Those from before ids are this archive's unless it
 * was restored from elsewhere.
 */
export function backupsOf(dataDir: string, archiveId?: string, now?: Date): KeptBackup[] {
  const all = listBackups(dataDir, now).filter(({ name }) => kindOf(name) !== 'replaced');
  const origin = originOf(dataDir);
  const beganHere =
    !origin || all.some((backup) => !backup.archiveId && backup.database === origin.database);
  return all.filter((backup) => (backup.archiveId ? backup.archiveId === archiveId : beganHere));
}

/** Whose folder this is, even if its database is damaged or lost. */
export function archiveIdIn(dataDir: string): string | undefined {
  try {
    using database = openUntouched(join(dataDir, DATABASE));
    const id = archiveIdOf(database);
    if (id) return id;
  } catch {
    // The folder's other records tell.
  }
  return originOf(dataDir)?.archive_id ?? listBackups(dataDir)[0]?.archiveId;
}

export const nextSerial = (dataDir: string): number => (listBackups(dataDir)[0]?.serial ?? 0) + 1;

/** A path that no backup has yet. */
export function newBackupPath(dataDir: string, madeAt: Date, kind: BackupKind): string {
  const pathOf = (name: string): string => join(backupsFolderIn(dataDir), name);
  return pathOf(freeName(madeAt, kind, (name) => existsSync(pathOf(name))));
}

/** Of backups given newest first. */
export function pruneBackups(backups: KeptBackup[], kept: number): void {
  for (const { file } of surplusOf(backups, kept)) {
    rmSync(file, { force: true });
    summaries.delete(file);
  }
}

/** Clears what a process that was killed left half written. */
export function removeUnfinished(dataDir: string): void {
  for (const name of namesIn(dataDir)) {
    const [finished = '', rest] = name.split('.part-');
    if (!rest || !madeAtOf(finished)) continue;
    rmSync(join(backupsFolderIn(dataDir), name), { recursive: true, force: true });
  }
}
