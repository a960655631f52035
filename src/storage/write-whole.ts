import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync, writeFileSync, type WriteFileOptions } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/*
 * A file that is written here changes whole or not at all. Not `write-file-atomic`, which does not
 * notice a short write: on a disk that fills, it puts part of the new file in place of the old.
 */

export type Body = Parameters<typeof writeFile>[1];

/** The name of a file that is being written, or that a killed process left. */
export const UNFINISHED = /^\.squash-previews-[\w-]+\.part$/;

const unfinishedIn = (folder: string): string =>
  join(folder, `.squash-previews-${randomUUID()}.part`);

export async function writeWhole(
  file: string,
  body: Body,
  options: WriteFileOptions,
): Promise<void> {
  const unfinished = unfinishedIn(dirname(file));
  try {
    await writeFile(unfinished, body, options);
    await rename(unfinished, file);
  } catch (error) {
    if (existsSync(unfinished)) rmSync(unfinished);
    throw error;
  }
}

/** `scratch` is a folder on the same disk, for the file until it is whole. */
export function writeWholeSync(
  file: string,
  body: string | Uint8Array,
  options: WriteFileOptions = {},
  scratch = dirname(file),
): void {
  const unfinished = unfinishedIn(scratch);
  try {
    writeFileSync(unfinished, body, options);
    renameSync(unfinished, file);
  } catch (error) {
    if (existsSync(unfinished)) rmSync(unfinished);
    throw error;
  }
}
