import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { archiveIdIn, backupsOf } from '../backup-folder.ts';
import { openUntouched } from '../inspect-database.ts';
import { DATABASE } from '../manifest.ts';
import { originOf } from '../origin.ts';
import type { Copy } from './catalogue.ts';

/** The starter archive is the first revision, and has no writing. */
const OWN_WORK = `SELECT 1 FROM matches WHERE summary <> '' OR prediction <> '' OR pick IS NOT NULL
    OR id IN (SELECT key FROM changes WHERE kind = 'match' AND revision > 1)
  UNION ALL SELECT 1 FROM articles`;

/** A replacement server's archive has none yet. One that cannot be read may have. */
function mayHoldWork(dataDir: string): boolean {
  const file = join(dataDir, DATABASE);
  try {
    using database = openUntouched(file);
    return database.prepare(OWN_WORK).get() !== undefined;
  } catch {
    return existsSync(file) || backupsOf(dataDir, archiveIdIn(dataDir)).length > 0;
  }
}

/**
 * The newest copy of the archive that this folder is for: its own, or on a replacement server that
 * of the place's owner. Undefined if that would be a guess.
 */
export function newestCopyFor(dataDir: string, copies: Copy[], ownerId?: string): Copy | undefined {
  const archiveId = archiveIdIn(dataDir);
  const kept = new Set(backupsOf(dataDir, archiveId).map(({ name }) => name));
  const own = copies.find(({ name, archive_id }) =>
    archive_id ? archive_id === archiveId : kept.has(name),
  );
  const isOnlyArchive = new Set(copies.map(({ archive_id }) => archive_id)).size === 1;
  if (mayHoldWork(dataDir)) {
    // Before ids, nothing tells against the only archive there.
    const restoredFrom = originOf(dataDir)?.made_at;
    const isOwn = !archiveId || copies.some(({ made_at }) => made_at === restoredFrom);
    return own ?? (isOnlyArchive && isOwn ? copies[0] : undefined);
  }
  if (isOnlyArchive) return copies[0];
  // An empty site that took the place over is hardly the one that is wanted back.
  return own ? undefined : copies.find(({ archive_id }) => archive_id === ownerId);
}
