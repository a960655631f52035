import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { createSync } from 'tar';
import { OWNER_ONLY, OWNER_ONLY_FOLDER } from '../../storage/files.ts';
import { moveForGood } from '../../storage/flush.ts';
import { picturesNamedIn } from '../pictures/pictures-named.ts';
import { backupsFolderIn, nextSerial } from './backup-folder.ts';
import { checksumOf, chunksOf } from './checksum.ts';
import { gatherPictures, keepBesideBackups } from './gather-pictures.ts';
import { archiveIdOf, faultIn, formatVersionOf, openToCopy, sizeOf } from './inspect-database.ts';
import { DATABASE, type Manifest } from './manifest.ts';
import { entryOf, manifestEntry } from './tar-layout.ts';

export interface BackupJob {
  dataDir: string;
  file: string;
  madeAt: Date;
  /** Keeps the pictures in `backups/pictures`, which the backups there share. */
  sharesPictures?: boolean;
}

type DatabaseFacts = Pick<Manifest, 'format_version' | 'archive_id'> & { named: Set<string> };

/** Copies one moment of the database, while others may write. */
function copyDatabase(dataDir: string, to: string): DatabaseFacts {
  using source = openToCopy(join(dataDir, DATABASE));
  source.prepare('VACUUM INTO ?').run(to);
  using copy = new DatabaseSync(to);
  copy.exec('PRAGMA secure_delete = ON; DELETE FROM sessions');
  // A restore must not revive a link that was withdrawn. An older format has no such table.
  if (copy.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'private_links'").get())
    copy.exec('DELETE FROM private_links');
  const fault = faultIn(copy, 'integrity_check');
  if (fault) throw new Error(`the database is damaged: ${fault}`);
  return {
    format_version: formatVersionOf(copy),
    archive_id: archiveIdOf(copy),
    named: picturesNamedIn(copy),
  };
}

/** Gives the path of the finished file, which is in the scratch folder. */
function pack({ dataDir, file, madeAt, sharesPictures }: BackupJob, scratch: string): string {
  const copy = join(scratch, DATABASE);
  const { named, ...facts } = copyDatabase(dataDir, copy);
  // A picture is on disk before any record names it, and never changes, so these cover the copy.
  const pictures = gatherPictures(dataDir, named);
  const database = { path: DATABASE, from: copy, checksum: checksumOf(chunksOf(copy)) };
  const sources = [database, ...pictures];
  const manifest: Manifest = {
    product: 'squash-previews',
    ...facts,
    made_at: madeAt.toISOString(),
    sha256: Object.fromEntries(sources.map(({ path, checksum }) => [path, checksum])),
    pictures_used: [...new Set(pictures.map(({ picture }) => picture)).intersection(named)],
  };
  if (dirname(file) === backupsFolderIn(dataDir)) manifest.serial = nextSerial(dataDir);
  if (sharesPictures && pictures.length > 0) {
    keepBesideBackups(dataDir, pictures, scratch);
    manifest.apart = Object.fromEntries(sources.map(({ path, from }) => [path, sizeOf(from)]));
  }
  const entries = (manifest.apart ? [database] : sources).map(({ path, from }) =>
    entryOf(manifest, path, sizeOf(from), chunksOf(from)),
  );

  const packed = join(scratch, 'packed');
  const handle = fs.openSync(packed, 'wx', OWNER_ONLY);
  try {
    const options = { gzip: /\.t?gz$/i.test(file), strict: true };
    for (const chunk of createSync(options, [manifestEntry(manifest), ...entries])) {
      fs.writeFileSync(handle, chunk);
    }
    fs.fsyncSync(handle);
  } finally {
    fs.closeSync(handle);
  }
  return packed;
}

/** The file appears whole or not at all. This blocks, so a server runs it in a worker. */
export function writeBackup(job: BackupJob): void {
  let scratch: string | undefined;
  try {
    fs.mkdirSync(dirname(job.file), { recursive: true, mode: OWNER_ONLY_FOLDER });
    scratch = fs.mkdtempSync(`${job.file}.part-`);
    moveForGood(pack(job, scratch), job.file);
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new Error(`No backup was written to ${job.file} (${reason}).`, { cause });
  } finally {
    if (scratch) fs.rmSync(scratch, { recursive: true, force: true });
  }
}
