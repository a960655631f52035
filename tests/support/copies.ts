import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSync, entriesSync, WriteEntry } from 'tar';
import { expect, onTestFinished } from 'vitest';
import { openCopies } from '../../src/server/backup/copies/copies.ts';
import { backupKeeperOf } from '../../src/server/backup/keeper.ts';
import { writeBackup } from '../../src/server/backup/write-backup.ts';
import { runSql } from './backups.ts';
import { folderWith } from './files.ts';
import { plainPicture } from './pictures.ts';
import type { TestApp } from './test-app.ts';

export const SOON = { timeout: 20_000 };

/** A backup's name, for a day such as 2030-05-01. */
export const on = (day: string, kind = 'scheduled') => `backup-${day}T09-00-00-000Z-${kind}.tar`;

export const tarsIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.tar'))
    .sort();

/** Gives an app what a server with BACKUP_TO has, keeping two backups of each kind. */
export function copying(api: TestApp, backupTo: string) {
  const keeper = backupKeeperOf(api.store);
  const copies = openCopies(api.store, { backupTo, backupsKept: 2 })!;
  Object.assign(keeper, { copies, kept: 2 });
  onTestFinished(() => copies.stop());
  const upkeep = () => api.owner.read('/api/upkeep');

  function backUpOn(day: string, kind: 'scheduled' | 'manual' = 'scheduled') {
    api.setClock(`${day}T09:00:00.000Z`);
    return keeper.take(kind);
  }
  return {
    ...api,
    copies,
    upkeep,
    backUpOn,
    /** Takes a backup, and waits for its copy. */
    async copyOn(...when: Parameters<typeof backUpOn>) {
      const { made_at } = await backUpOn(...when);
      const arrived = { last_good_at: expect.stringContaining(made_at.slice(0, 19)), error: null };
      await expect.poll(() => copies.status(), SOON).toMatchObject(arrived);
    },
    async givePicture(colour: string): Promise<string> {
      const upload = await plainPicture(colour).png().toBuffer();
      return (await api.owner.post('/api/players/ann-one/picture', upload)).body.picture;
    },
    async shutDown() {
      await copies.stop();
      api.store.close();
    },
  };
}

/** A data folder as format 20 left it, whose site has that name. */
export function folderBeforeIds(siteName: string) {
  const dataDir = folderWith();
  const samples = Array.from({ length: 16 }, (_, index) =>
    readFileSync(new URL(`../server/db/formats/${index + 5}.sql`, import.meta.url), 'utf8'),
  );
  runSql(dataDir, `BEGIN; ${samples.join('')} UPDATE site SET name = '${siteName}'; COMMIT`);
  return dataDir;
}

/** Writes a backup as format 20 did, into each of the folders. */
export function backUpBeforeIds(dataDir: string, day: string, folders: string[]) {
  const file = join(folderWith(), 'whole.tar');
  writeBackup({ dataDir, file, madeAt: new Date(`${day}T09:00:00.000Z`) });
  const entries: WriteEntry[] = [];
  for (const entry of entriesSync(readFileSync(file))) {
    let body = Buffer.from(entry.bytes());
    if (entry.path === 'manifest.json') {
      const { pictures_used, ...released } = JSON.parse(`${body}`);
      body = Buffer.from(JSON.stringify(released));
    }
    entries.push(new WriteEntry({ path: entry.path }, body));
  }
  const bytes = Buffer.concat([...createSync({}, entries)]);
  for (const folder of folders) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, on(day)), bytes);
  }
}
