import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { TEST_OWNER_KEY } from './owner-api.ts';
import { plainPicture } from './pictures.ts';
import { seededApp, type TestApp } from './test-app.ts';

export const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** Every file's checksum, by its path from the folder. */
export function checksumsIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path), sha256(readFileSync(path))]),
  );
}

export function runSql(dataDir: string, sql: string): void {
  using database = new DatabaseSync(join(dataDir, 'archive.db'));
  database.exec(sql);
}

/** Every row of every table. */
export function recordsIn(dataDir: string): Record<string, object[]> {
  using database = new DatabaseSync(join(dataDir, 'archive.db'));
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all();
  const rowsOf = (table: unknown) => database.prepare(`SELECT * FROM ${table} ORDER BY 1, 2`).all();
  return Object.fromEntries(tables.map(({ name }) => [name, rowsOf(name)]));
}

/** An app with a preview and a picture, and one backup of them. */
export async function backedUpApp() {
  const api = await seededApp();
  // A real server has done this before its first backup.
  await api.store.write(() => api.store.amendments.noteOpening());
  await api.addMatch({ summary: 'Years of writing' });
  await api.owner.post('/api/players/ann-one/picture', await plainPicture('red').png().toBuffer());
  const { name } = (await api.owner.post('/api/backups')).body;
  return { ...api, name, file: join(api.dataDir, 'backups', name) };
}

export async function downloadBackup({ app }: Pick<TestApp, 'app'>, name: string) {
  const headers = { authorization: `Bearer ${TEST_OWNER_KEY}` };
  return app.request(`/api/backups/${name}`, { headers });
}
