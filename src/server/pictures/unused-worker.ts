import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { backupsFolderIn, listBackups } from '../backup/backup-folder.ts';
import { picturePathsIn } from '../backup/gather-pictures.ts';
import { openToCopy } from '../backup/inspect-database.ts';
import { DATABASE, manifestOf, picturePathsOf, picturesApart } from '../backup/manifest.ts';
import { pictureOf, picturesNamedIn } from './pictures-named.ts';

function namedIn(file: string, except?: string[]): Set<string> {
  using database = openToCopy(file);
  // One moment, or a text on its way between two tables could be missed in both.
  database.exec('BEGIN');
  return picturesNamedIn(database, except);
}

export default function unusedFiles({ dataDir }: { dataDir: string }): string[] {
  const ledger = join(dataDir, 'releases', 'releases.db');
  const manifests = listBackups(dataDir).map(({ file }) => manifestOf(file));
  const uses = [
    namedIn(join(dataDir, DATABASE)),
    // A release has pictures among its files' names. The hashes of its pages are many, and name none.
    existsSync(ledger) ? namedIn(ledger, ['hash']) : new Set<string>(),
    new Set(
      manifests.flatMap((kept) => kept?.pictures_used ?? picturePathsOf(kept).map(pictureOf)),
    ),
  ];
  const isUnused = (path: string): boolean => !uses.some((used) => used.has(pictureOf(path)));
  const shared = new Set(manifests.flatMap(picturesApart));
  const backups = backupsFolderIn(dataDir);

  return [
    ...picturePathsIn(dataDir)
      .filter(isUnused)
      .map((path) => join(dataDir, path)),
    ...picturePathsIn(backups)
      .filter((path) => !shared.has(path) && isUnused(path))
      .map((path) => join(backups, path)),
  ];
}
