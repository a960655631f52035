import { existsSync, utimesSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { picturesIn } from '../../api/writing/marks.ts';
import { sizedPictureFile, TEXT_PICTURE_WIDTHS } from '../../site/picture-paths.ts';
import { writeWhole } from '../../storage/write-whole.ts';
import type { Store } from '../db/store.ts';
import { flushFolder } from '../../storage/flush.ts';

export const STORED_NAME = /^[0-9a-f]{20}-(?:full\.(?:png|jpg)|\d{1,4}\.webp)$/;

export const picturesFolderIn = (dataDir: string): string => join(dataDir, 'pictures');

/** The file appears whole or not at all. One of the same name has the same content, and stays. */
async function writeOnce(path: string, bytes: Uint8Array): Promise<void> {
  // A new time on the file tells the sweep of unused pictures that it is wanted again.
  if (existsSync(path)) return utimesSync(path, new Date(), new Date());
  await writeWhole(path, bytes, { flush: true });
}

/** Ends when every file is on disk. */
export async function storePictureFiles(
  store: Store,
  files: Map<string, Uint8Array>,
): Promise<void> {
  store.requireInPlace();
  const { dataDir } = store;
  const folder = picturesFolderIn(dataDir);
  await mkdir(folder, { recursive: true });
  await Promise.all([...files].map(([name, bytes]) => writeOnce(join(folder, name), bytes)));
  [folder, dataDir].forEach(flushFolder);
}

/** Those that the texts name and the folder lacks, as after an import from another archive. */
export function missingPictures(dataDir: string, texts: string[]): string[] {
  const isStored = (picture: string): boolean =>
    TEXT_PICTURE_WIDTHS.every((width) =>
      existsSync(join(picturesFolderIn(dataDir), sizedPictureFile(picture, width))),
    );
  return [...new Set(texts.flatMap(picturesIn))].filter((picture) => !isStored(picture));
}

export async function readPictureFile(
  dataDir: string,
  name: string,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const path = join(picturesFolderIn(dataDir), name);
  return STORED_NAME.test(name) && existsSync(path) ? readFile(path) : undefined;
}
