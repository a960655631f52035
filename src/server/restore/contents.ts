import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import type { ArchiveContents } from '../../api/records/restore.ts';
import { DATABASE } from '../backup/manifest.ts';

/** What tells the owner one archive from another. */
export function contentsOf(dataDir: string): ArchiveContents {
  using database = new DatabaseSync(join(dataDir, DATABASE));
  const sql = `SELECT name AS site,
    (SELECT count(*) FROM matches WHERE deleted_at IS NULL) AS matches FROM site`;
  return database.prepare(sql).get() as ArchiveContents;
}
