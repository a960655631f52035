import { entriesSync } from 'tar';
import { z } from 'zod';
import { chunksOf } from './checksum.ts';

export const DATABASE = 'archive.db';
export const PICTURES = 'pictures';
export const MANIFEST = 'manifest.json';
export const MOST_MANIFEST_BYTES = 64 * 1024 ** 2;

const PICTURE_PATH = /^pictures\/\w[\w-]{0,100}\.[a-z0-9]{1,5}$/;

/** The only paths in a backup, so that none can lead out of the folder. */
export function belongsInBackup(path: string): boolean {
  return path === MANIFEST || path === DATABASE || PICTURE_PATH.test(path);
}

export const manifestSchema = z.object({
  product: z.literal('squash-previews'),
  format_version: z.int().positive(),
  made_at: z.iso.datetime(),
  /** Each file's SHA-256, by its path. */
  sha256: z.record(z.string(), z.string()),
  /** Missing before format 21. */
  archive_id: z.string().optional(),
  /** Counts up in `backups/`, so that the order of backups owes nothing to the clock. */
  serial: z.int().optional(),
  /** The pictures that the database uses. */
  pictures_used: z.array(z.string()).optional(),
  /** Each file's size, given only if the pictures are kept beside the backup instead of in it. */
  apart: z.record(z.string(), z.int()).optional(),
  /** The BACKUP_TO that the file was fetched from. */
  fetched_from: z.string().optional(),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const isPicturePath = (path: string): boolean => PICTURE_PATH.test(path);

export const picturePathsOf = (manifest?: Manifest): string[] =>
  Object.keys(manifest?.sha256 ?? {}).filter(isPicturePath);

/** The pictures that are not in the backup's own file. */
export const picturesApart = (manifest?: Manifest): string[] =>
  manifest?.apart ? picturePathsOf(manifest) : [];

/** Reads no more of the file than its first entry. Undefined if that is no manifest. */
export function manifestOf(file: string): Manifest | undefined {
  try {
    for (const entry of entriesSync(chunksOf(file), { strict: true })) {
      if (entry.path !== MANIFEST || entry.size > MOST_MANIFEST_BYTES) break;
      return manifestSchema.parse(JSON.parse(entry.text()));
    }
  } catch {
    // Restoring it names the fault.
  }
  return undefined;
}
