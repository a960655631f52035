import * as fs from 'node:fs';
import { join } from 'node:path';
import { OWNER_ONLY, OWNER_ONLY_FOLDER } from '../../storage/files.ts';
import { flushFolder } from '../../storage/flush.ts';
import { writeWholeSync } from '../../storage/write-whole.ts';
import { pictureOf } from '../pictures/pictures-named.ts';
import { backupsFolderIn, listBackups } from './backup-folder.ts';
import { checksumOf, chunksOf } from './checksum.ts';
import { isPicturePath, manifestOf, PICTURES } from './manifest.ts';

export interface PictureFile {
  picture: string;
  /** Within the backup. */
  path: string;
  from: string;
  checksum: string;
}

export function picturePathsIn(parent: string): string[] {
  const folder = join(parent, PICTURES);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.map((name) => `${PICTURES}/${name}`).filter(isPicturePath);
}

/**
 * Every file in the pictures folder, and those of the `named` pictures that only the backups still
 * have. One that is as earlier backups knew it comes first, so damage to either folder never spreads.
 */
export function gatherPictures(dataDir: string, named: Set<string>): PictureFile[] {
  const backups = backupsFolderIn(dataDir);
  const known: Record<string, string> = {};
  for (const { file } of listBackups(dataDir).reverse()) {
    Object.assign(known, manifestOf(file)?.sha256);
  }
  const stillNamed = picturePathsIn(backups).filter((path) => named.has(pictureOf(path)));

  return [...new Set([...picturePathsIn(dataDir), ...stillNamed])].sort().flatMap((path) => {
    let found: PictureFile | undefined;
    for (const from of [join(backups, path), join(dataDir, path)].filter(fs.existsSync)) {
      found = { picture: pictureOf(path), path, from, checksum: checksumOf(chunksOf(from)) };
      if (found.checksum === known[path]) break;
    }
    return found ?? [];
  });
}

/** Copies rather than links, so that a fault in one file is not in the other. */
export function keepBesideBackups(dataDir: string, pictures: PictureFile[], scratch: string): void {
  const backups = backupsFolderIn(dataDir);
  fs.mkdirSync(join(backups, PICTURES), { recursive: true, mode: OWNER_ONLY_FOLDER });
  for (const { path, from } of pictures) {
    if (from === join(backups, path)) continue;
    const options = { mode: OWNER_ONLY, flush: true };
    writeWholeSync(join(backups, path), fs.readFileSync(from), options, scratch);
  }
  flushFolder(join(backups, PICTURES));
}
