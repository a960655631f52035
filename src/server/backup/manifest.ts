import { z } from 'zod';

export const DATABASE = 'archive.db';
export const PICTURES = 'pictures';
export const MANIFEST = 'manifest.json';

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
});
export type Manifest = z.infer<typeof manifestSchema>;
