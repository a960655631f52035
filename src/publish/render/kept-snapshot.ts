import { readFile, rm, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Snapshot } from '../../api/records/snapshot.ts';
import { fetchSnapshot, fetchSnapshotBytes, parseSnapshot } from '../../views/fetch-snapshot.ts';

/** A whole snapshot, and what has changed since if it is an old one. */
export type Snapshots = [whole: Snapshot, changes?: Snapshot];

/** Gzip's checksum tells one that was cut short. */
const readKept = (file: string): Promise<Snapshot | undefined> =>
  readFile(file)
    .then(promisify(gunzip))
    .then(parseSnapshot)
    .catch(() => undefined);

/** Keeps each whole snapshot in the file, as reading it back spares a restart most of its wait. */
export async function loadSnapshots(file: string, mayUseKept: boolean): Promise<Snapshots> {
  const kept = mayUseKept && (await readKept(file));
  if (kept) return [kept, await fetchSnapshot(kept.revision)];

  await rm(file, { force: true });
  const bytes = await fetchSnapshotBytes();
  promisify(gzip)(bytes, { level: 1 })
    .then((packed) => writeFile(file, packed))
    // Without it, the next start is only slower.
    .catch(() => undefined);
  return [parseSnapshot(bytes)];
}
