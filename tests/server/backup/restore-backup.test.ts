import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSync, entriesSync, WriteEntry } from 'tar';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../../src/server/backup/restore-backup.ts';
import { unpackBackup } from '../../../src/server/backup/unpack-backup.ts';
import { openArchive } from '../../../src/server/host/open-archive.ts';
import { readSettings } from '../../../src/server/host/settings.ts';
import {
  backedUpApp,
  checksumsIn,
  downloadBackup,
  recordsIn,
  sha256,
} from '../../support/backups.ts';
import { folderWith, readFiles } from '../../support/files.ts';

const NOW = new Date('2030-06-01T10:00:00Z');
const STAMP = '2030-06-01T10-00-00-000Z';
const PRESENT = {
  'archive.db': 'Damaged',
  'archive.db-wal': 'Its log',
  'pictures/old.png': 'A picture',
};

type Files = Record<string, Uint8Array | string>;

function repacked(backup: Buffer, change: (files: Files) => Files, ...more: WriteEntry[]) {
  const files: Files = {};
  for (const entry of entriesSync(backup)) files[entry.path] = Buffer.from(entry.bytes());
  const kept = Object.entries(change(files)).map(([path, body]) => new WriteEntry({ path }, body));
  return Buffer.concat([...createSync({ preservePaths: true }, [...kept, ...more])]);
}

function withManifest(files: Files, change: (manifest: any) => unknown): Files {
  const manifest = JSON.parse(`${files['manifest.json']}`);
  change(manifest);
  return { ...files, 'manifest.json': JSON.stringify(manifest) };
}

function withBadPage(files: Files): Files {
  const database = Buffer.from(files['archive.db']!).fill(7, 4096, 8192);
  const damaged = { ...files, 'archive.db': database };
  return withManifest(damaged, (manifest) => (manifest.sha256['archive.db'] = sha256(database)));
}

test('the present data is set aside whole, and the backup takes its place', async () => {
  const source = await backedUpApp();
  const dataDir = folderWith(PRESENT);
  const { setAsideIn } = await restoreBackup(dataDir, source.file, NOW);
  expect(setAsideIn).toBe(join(dataDir, `set-aside-${STAMP}`));
  expect(readFiles(setAsideIn!)).toEqual(PRESENT);
  expect(recordsIn(dataDir)).toEqual(recordsIn(source.dataDir));
  const picturesIn = (folder: string) => checksumsIn(join(folder, 'pictures'));
  expect(picturesIn(dataDir)).toEqual(picturesIn(source.dataDir));
});

test('a bad file is refused with its fault, and nothing changes', async () => {
  const source = await backedUpApp();
  const good = Buffer.from(await (await downloadBackup(source, source.name)).bytes());
  const changed = (change: (files: Files) => Files) => repacked(good, change);
  const link = new WriteEntry({ path: 'pictures/a.png', type: 'SymbolicLink', linkpath: '../x' });
  const huge = new WriteEntry({ path: 'archive.db', size: 21 * 1024 ** 3 }, []).encode();
  const cases: [Uint8Array | string, RegExp][] = [
    ['', /not a backup|no readable manifest/],
    ['winner,loser\n'.repeat(99), /not a backup/],
    [good.subarray(0, good.length / 2), /cut short/],
    [Buffer.from(good).fill(7, 9000, 9010), /archive.db does not match its checksum/],
    [changed(({ 'archive.db': _, ...rest }) => rest), /archive.db is missing/],
    [changed(({ 'manifest.json': _, ...rest }) => rest), /no readable manifest/],
    [changed((files) => ({ ...files, 'pictures/more.png': 'x' })), /more.png does not match/],
    [changed((files) => ({ ...files, '../outside': 'x' })), /outside" does not belong/],
    [repacked(good, (files) => files, link), /a.png" does not belong/],
    [changed((files) => withManifest(files, (m) => (m.format_version = 99))), /newer release/],
    [changed(withBadPage), /damaged|malformed/],
    [Buffer.concat(huge), /more than 20 GB/],
  ];
  const file = join(folderWith(), 'backup.tar');
  const dataDir = folderWith(PRESENT);
  for (const [bytes, fault] of cases) {
    writeFileSync(file, bytes);
    await expect(restoreBackup(dataDir, file, NOW)).rejects.toThrow(fault);
    expect(readFiles(dataDir)).toEqual(PRESENT);
  }
});

test('the next start finishes a restore that was killed after any of its moves', async () => {
  const source = await backedUpApp();
  const aside = `set-aside-${STAMP}`;
  const moves = [
    ...['archive.db', 'archive.db-wal', 'pictures'].map((n) => [n, `${aside}/${n}`]),
    ['restore.checked', 'restore.placing'],
    ...['pictures', 'archive.db'].map((name) => [`restore.placing/${name}`, name]),
  ];
  for (let done = 0; done <= moves.length; done++) {
    const dataDir = folderWith({ ...PRESENT, 'restore.checked/stamp': STAMP });
    await unpackBackup(source.file, join(dataDir, 'restore.checked'));
    mkdirSync(join(dataDir, aside));
    for (const [from, to] of moves.slice(0, done)) {
      renameSync(join(dataDir, from!), join(dataDir, to!));
    }
    (await openArchive(readSettings({ DATA_DIR: dataDir }))).close();
    expect(recordsIn(dataDir)).toEqual(recordsIn(source.dataDir));
    expect(readFiles(join(dataDir, aside))).toEqual(PRESENT);
  }
});
