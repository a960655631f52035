import { readFile } from 'node:fs/promises';
import { objectPath } from '../store/objects.ts';
import { IN_DOUBT, MANIFEST, readManifest, writeManifest, type Manifest } from './manifest.ts';
import type { Target } from './target.ts';

const FILES_AT_A_TIME = 8;
const UNKNOWN_HASH = '';

export interface ReleaseFiles {
  hashes: Manifest;
  objects: string;
}

export interface SyncReport {
  sent: number;
  deleted: number;
  unchanged: number;
}

/** After a fault it starts no more, and waits for the rest, so that no write outlives the deploy. */
async function forAll(files: string[], work: (file: string) => Promise<void>): Promise<void> {
  const queue = files.values();
  const faults: unknown[] = [];
  const drain = async (): Promise<void> => {
    for (const file of queue) {
      if (faults.length > 0) return;
      await work(file).catch((fault: unknown) => faults.push(fault));
    }
  };
  await Promise.all(Array.from({ length: FILES_AT_A_TIME }, drain));
  if (faults.length > 0) throw faults[0];
}

/** Makes the target hold the release, in an order that sends each file before the links to it. */
export async function sync(
  { hashes, objects }: ReleaseFiles,
  target: Target,
  signal?: AbortSignal,
): Promise<SyncReport> {
  const deployed = await readManifest(target, MANIFEST);
  const inDoubt = await readManifest(target, IN_DOUBT);
  const there = new Map([...deployed, ...inDoubt]);
  const toSend = [...hashes.keys()].filter((file) => there.get(file) !== hashes.get(file));
  const toDelete = [...there.keys()].filter((file) => !hashes.has(file));
  const touched = [...toSend, ...toDelete];

  if (touched.length > 0) {
    await writeManifest(target, IN_DOUBT, new Map(touched.map((file) => [file, UNKNOWN_HASH])));
    const added = toSend.filter((file) => !deployed.has(file));
    const turns = [
      added.filter((file) => !file.endsWith('.html')),
      added.filter((file) => file.endsWith('.html')),
      toSend.filter((file) => deployed.has(file)),
      toDelete,
    ];
    for (const files of turns) {
      await forAll(files, async (file) => {
        signal?.throwIfAborted();
        const hash = hashes.get(file);
        if (hash) await target.put(file, await readFile(objectPath(objects, hash)));
        else await target.remove(file);
      });
    }
    await writeManifest(target, MANIFEST, hashes);
    await target.remove(IN_DOUBT);
  }
  return { sent: toSend.length, deleted: toDelete.length, unchanged: hashes.size - toSend.length };
}
