import { join } from 'node:path';
import type { Owner } from '../../storage/ownership.ts';
import { openToCopy } from '../backup/inspect-database.ts';
import { DATABASE } from '../backup/manifest.ts';

/** Which archive a data folder holds, and how far it has come. A server may be running. */
export function readIdentity(dataDir: string): Owner & { revision: number } {
  using database = openToCopy(join(dataDir, DATABASE));
  const sql = 'SELECT archive_id AS archiveId, name AS siteName, revision FROM identity, site';
  return database.prepare(sql).get() as { archiveId: string; siteName: string; revision: number };
}
