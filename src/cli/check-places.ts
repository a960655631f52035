import { join } from 'node:path';
import { releasesFolderIn } from '../publish/start-publishing.ts';
import type { Settings } from '../server/host/settings.ts';
import { bucketAt } from '../storage/address.ts';
import { isWithin } from '../storage/nesting.ts';

const PRIVATE = "drafts and the password's hash";

/** Each place that visitors can read, by what a refusal calls it. */
function publicPlaces({ deployTo, dataDir, outDir }: Settings): [what: string, place: string][] {
  const places: [string, string][] = [
    ['the release that is served', join(releasesFolderIn(dataDir), 'site')],
    ['OUT_DIR, where the site is built', outDir],
  ];
  return deployTo ? [['the place that the site is deployed to', deployTo], ...places] : places;
}

/** Refuses a BACKUP_TO that visitors could read, or that would be lost with the data. */
function checkBackupPlace(settings: Settings): void {
  const { backupTo, deployTo = '', dataDir } = settings;
  if (!backupTo) return;
  const leak = `so anyone could download the backups, which hold ${PRIVATE}`;
  // A bucket is usually made public as a whole, whatever prefix the site is under.
  const bucket = bucketAt(deployTo)?.bucket;
  if (bucket && isWithin(backupTo, `s3://${bucket}`)) {
    throw new Error(
      `BACKUP_TO is inside the bucket that the site is deployed to, ${leak}. Choose another bucket.`,
    );
  }
  for (const [what, place] of publicPlaces(settings)) {
    if (!isWithin(backupTo, place)) continue;
    throw new Error(`BACKUP_TO is inside ${what}, ${leak}. Choose a place outside ${place}.`);
  }
  if (isWithin(backupTo, dataDir)) {
    throw new Error(
      'BACKUP_TO is inside DATA_DIR, so the copies would be lost with the data. ' +
        `Choose a place outside ${dataDir}.`,
    );
  }
}

/** Refuses settings that would publish the data or its backups, or lose them together. */
export function checkPlaces(settings: Settings): void {
  const { dataDir, deployTo } = settings;
  if (deployTo && isWithin(deployTo, dataDir)) {
    throw new Error(`${deployTo} is within DATA_DIR. Deploy to a folder outside it.`);
  }
  if (isWithin(settings.outDir, releasesFolderIn(dataDir))) {
    throw new Error("OUT_DIR is among the server's releases. Build into a folder of its own.");
  }
  for (const [what, place] of publicPlaces(settings)) {
    if (!isWithin(dataDir, place)) continue;
    throw new Error(
      `DATA_DIR is inside ${what}, so anyone could download the archive, which holds ${PRIVATE}. ` +
        `Keep the data outside ${place}.`,
    );
  }
  checkBackupPlace(settings);
}
