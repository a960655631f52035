import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Ledger, LEDGER_FILE } from '../../../src/publish/store/ledger.ts';
import { releasesFolderIn } from '../../../src/publish/start-publishing.ts';
import { backupKeeperOf } from '../../../src/server/backup/keeper.ts';
import { countDisuse, longUnused, type Disuse } from '../../../src/server/pictures/disuse.ts';
import { removeUnusedPictures } from '../../../src/server/pictures/remove-unused.ts';
import { storePictureFiles } from '../../../src/server/pictures/picture-folder.ts';
import { runSql } from '../../support/backups.ts';
import { testApp } from '../../support/test-app.ts';

const DAY_MS = 86_400_000;

/** What is due after a look on each of those days, at which only `a` is unused unless told otherwise. */
function dueAfter(days: number[], usedOn?: number) {
  let disuse: Disuse | undefined;
  for (const day of days) {
    disuse = countDisuse(disuse, day === usedOn ? [] : ['a'], new Date(day * DAY_MS));
  }
  return longUnused(disuse!);
}
const upTo = (last: number) => Array.from({ length: last + 1 }, (_, day) => day);

test('a month is counted day by day, and a use starts it again', () => {
  expect(dueAfter(upTo(31))).toEqual([]);
  expect(dueAfter(upTo(32))).toEqual(['a']);
  expect(dueAfter(upTo(40), 10)).toEqual([]);
  expect(dueAfter([0, 365, 1, 730, 2, -365, 3])).toEqual([]);
  expect(dueAfter([365, ...upTo(32)])).toEqual(['a']);
});

test('only a picture that nothing has used for a month is removed', async () => {
  const { store, dataDir, wait } = testApp();
  const [unused, inNewTable, inRelease, inBackup, uploadedAgain] = [...'abcde'].map((letter) =>
    letter.repeat(20),
  );
  const upload = (picture?: string) =>
    storePictureFiles(store, new Map([[`${picture}-480.webp`, Buffer.from('A picture')]]));
  const stored = (folder = '') =>
    readdirSync(join(dataDir, folder, 'pictures')).map((name) => name.slice(0, 20));
  for (const picture of [unused, inNewTable, inRelease, inBackup, uploadedAgain]) {
    await upload(picture);
  }

  runSql(dataDir, `CREATE TABLE later (text); INSERT INTO later VALUES ('${inBackup}')`);
  await backupKeeperOf(store).take('manual');
  runSql(dataDir, `UPDATE later SET text = '[[picture%20${inNewTable}'`);
  mkdirSync(releasesFolderIn(dataDir));
  const ledger = new Ledger(join(releasesFolderIn(dataDir), LEDGER_FILE));
  const release = { revision: 1, fingerprint: '', published_at: '' };
  const file = `assets/img/sized/${inRelease}-480.webp`;
  ledger.record({ [file]: 'hash' }, release);
  ledger.record({ [file]: null }, release);
  ledger.close();

  for (let day = 0; day <= 32; day++) {
    expect(stored()).toContain(unused);
    if (day === 32) await upload(uploadedAgain);
    await removeUnusedPictures(store);
    wait(DAY_MS / 1000);
  }
  expect(stored()).toEqual([inNewTable, inRelease, inBackup, uploadedAgain]);
  // The kept backup still lists it.
  expect(stored('backups')).toContain(unused);
}, 120_000);
