import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flushFolder, moveForGood } from '../../storage/flush.ts';
import { stampOf } from './backup-names.ts';
import { DATABASE, PICTURES, type Manifest } from './manifest.ts';
import { ORIGIN } from './origin.ts';
import { unpackBackup } from './unpack-backup.ts';

/*
 * The name of the folder that holds the unpacked backup says how far a restore has come. While it
 * is UNPACKING nothing else has changed. From CHECKED on, each step can be repeated, and whoever
 * next takes the data folder finishes the work.
 */
const UNPACKING = 'restore.unpacking';
const CHECKED = 'restore.checked';
const PLACING = 'restore.placing';
const STAMP_FILE = 'stamp';
/** Lies in the data folder until the releases have been told that they show other data. */
const JUST_RESTORED = 'restore.done';

/** The releases stay, so that the site is served meanwhile and a hold on publishing lasts. */
const PRESENT_DATA = [
  ...['', '-wal', '-shm', '-journal'].map((ending) => DATABASE + ending),
  PICTURES,
  ORIGIN,
];

export interface Restored {
  manifest: Manifest;
  /** Undefined if the folder held no data. */
  setAsideIn: string | undefined;
}

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });

function moveEach(names: string[], from: string, to: string): void {
  for (const name of names.filter((name) => existsSync(join(from, name)))) {
    if (mkdirSync(to, { recursive: true })) flushFolder(from);
    moveForGood(join(from, name), join(to, name));
  }
}

export function isHalfRestored(dataDir: string): boolean {
  return [CHECKED, PLACING].some((name) => existsSync(join(dataDir, name)));
}

export const isJustRestored = (dataDir: string): boolean =>
  existsSync(join(dataDir, JUST_RESTORED));

export const forgetRestore = (dataDir: string): void => remove(join(dataDir, JUST_RESTORED));

/** Ends any restore that was begun. Gives the folder of the data that this set aside, if any. */
export function finishRestore(dataDir: string): string | undefined {
  const checked = join(dataDir, CHECKED);
  const placing = join(dataDir, PLACING);
  let aside: string | undefined;
  remove(join(dataDir, UNPACKING));
  if (existsSync(checked)) {
    aside = join(dataDir, `set-aside-${readFileSync(join(checked, STAMP_FILE), 'utf8')}`);
    writeFileSync(join(dataDir, JUST_RESTORED), '', { flush: true });
    moveEach(PRESENT_DATA, dataDir, aside);
    moveForGood(checked, placing);
  }
  moveEach([ORIGIN, PICTURES, DATABASE], placing, dataDir);
  remove(placing);
  return aside && existsSync(aside) ? aside : undefined;
}

/** Where a backup waits, unpacked, until it is put in place. */
export const unpackedIn = (dataDir: string): string => join(dataDir, UNPACKING);

export const discardUnpacked = (dataDir: string): void => remove(unpackedIn(dataDir));

/** Unpacks and checks a backup beside the present data. A refusal names the file as `shownAs`. */
export async function checkBackup(
  dataDir: string,
  file: string,
  shownAs: string,
): Promise<Manifest> {
  discardUnpacked(dataDir);
  try {
    return await unpackBackup(file, unpackedIn(dataDir));
  } catch (cause) {
    discardUnpacked(dataDir);
    const reason = (cause as Error).message;
    throw new Error(`${shownAs} cannot be restored: ${reason}. Nothing was changed.`, { cause });
  }
}

/** Puts the checked backup in place of a closed archive. Gives the folder of what it set aside. */
export function placeBackup(dataDir: string, now: Date): string | undefined {
  const unpacked = unpackedIn(dataDir);
  writeFileSync(join(unpacked, STAMP_FILE), stampOf(now), { flush: true });
  flushFolder(unpacked);
  moveForGood(unpacked, join(dataDir, CHECKED));
  return finishRestore(dataDir);
}

/** The caller holds the folder's lock. */
export async function restoreBackup(
  dataDir: string,
  file: string,
  now: Date,
  shownAs = file,
): Promise<Restored> {
  finishRestore(dataDir);
  const manifest = await checkBackup(dataDir, file, shownAs);
  return { manifest, setAsideIn: placeBackup(dataDir, now) };
}
