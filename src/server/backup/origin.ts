import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { readState, writeState } from '../../storage/state-file.ts';
import { DATABASE, manifestSchema, type Manifest } from './manifest.ts';

/** Says which backup the archive beside it was restored from, and moves with it. */
export const ORIGIN = 'restored-from.json';

const originSchema = manifestSchema
  .pick({ made_at: true, archive_id: true, fetched_from: true })
  .extend({ database: z.string().optional(), restore_id: z.string() });
export type Origin = z.infer<typeof originSchema>;

/** Undefined for an archive that began in this folder. */
export const originOf = (dataDir: string): Origin | undefined =>
  readState(join(dataDir, ORIGIN), originSchema);

/** Tells apart the folders that hold one archive, as a restored backup has the same id. */
export const senderIn = (dataDir: string): string => originOf(dataDir)?.restore_id ?? 'original';

export function noteOrigin(dataDir: string, manifest: Manifest): void {
  const origin = originSchema.parse({
    ...manifest,
    database: manifest.sha256[DATABASE],
    restore_id: randomUUID(),
  });
  writeState(join(dataDir, ORIGIN), origin);
}

/** Restoring a copy wins its place once. Whoever takes the place over later keeps it. */
export function forgetFetch(dataDir: string): void {
  writeState(join(dataDir, ORIGIN), { ...originOf(dataDir), fetched_from: undefined });
}
