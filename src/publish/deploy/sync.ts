import { randomBytes } from 'node:crypto';
import pLimit from 'p-limit';
import { StoreRefusal } from '../../storage/bucket-fault.ts';
import type { Storage } from '../../storage/storage.ts';
import { IN_DOUBT, keyOf, MANIFEST, readManifest, servedAs, writeManifest } from './manifest.ts';
import { refuseInnerPlaces } from './nested-places.ts';
import type { DeployProgress } from './progress.ts';
import type { OutgoingFile, OutgoingFiles } from './static-hosts.ts';

const FILES_AT_A_TIME = 8;
/** Stands for the hash of a file that has been deleted. */
const GONE = 'gone';

export interface SyncReport {
  sent: number;
  deleted: number;
  unchanged: number;
}

/** After a fault it starts no more, and waits for the rest, so that no write outlives the deploy. */
async function forAll(files: string[], work: (file: string) => Promise<void>): Promise<void> {
  const faults: unknown[] = [];
  await pLimit(FILES_AT_A_TIME).map(files, async (file) => {
    if (faults.length === 0) await work(file).catch((fault: unknown) => faults.push(fault));
  });
  if (faults.length > 0) throw faults[0];
}

/** How stores refuse a key that is also the folder of another. */
const CLASH_STATUSES = [400, 409, 500];

async function send(target: Storage, file: string, { read, source }: OutgoingFile): Promise<void> {
  try {
    await target.put(keyOf(file), await read(), servedAs(source));
  } catch (cause) {
    const isClash = cause instanceof StoreRefusal && CLASH_STATUSES.includes(cause.status);
    if (!isClash || source !== `${file}/index.html`) throw cause;
    throw new Error(
      `${cause.message} DEPLOY_HOST=s3 needs ${file} beside ${source}, and a store that keeps keys as ` +
        'files and folders, such as SeaweedFS, cannot hold both. For such a store, unset DEPLOY_HOST.',
      { cause },
    );
  }
}

interface SyncOptions {
  progress: DeployProgress;
  /** Throws if the target has been taken over, which a long deploy leaves time for. */
  requireOurs(): Promise<void>;
  signal?: AbortSignal | undefined;
}

/** Makes the target hold the release, in an order that sends each file before the links to it. */
export async function sync(
  outgoing: OutgoingFiles,
  target: Storage,
  { progress, requireOurs, signal }: SyncOptions,
): Promise<SyncReport> {
  const hashes = new Map(Array.from(outgoing, ([file, { hash }]) => [file, hash]));
  const deployed = await readManifest(target, MANIFEST);
  const inDoubt = await readManifest(target, IN_DOUBT);
  // The target names the run, so progress is never believed of another, or of one since emptied.
  const run = inDoubt.values().next().value || `run-${randomBytes(6).toString('hex')}`;
  const there = new Map([...deployed, ...inDoubt, ...progress.of(run)]);
  const toSend = [...hashes.keys()].filter((file) => there.get(file) !== hashes.get(file));
  const toDelete = [...there.keys()].filter(
    (file) => !hashes.has(file) && there.get(file) !== GONE,
  );
  const touched = [...inDoubt.keys(), ...toSend, ...toDelete];

  if (touched.length > 0) {
    const added = toSend.filter((file) => !deployed.has(file));
    await refuseInnerPlaces(target, added, deployed);
    await writeManifest(target, IN_DOUBT, new Map(touched.map((file) => [file, run])));
    const isPage = (file: string): boolean => !!outgoing.get(file)?.source.endsWith('.html');
    const turns = [
      added.filter((file) => !isPage(file)),
      added.filter(isPage),
      toSend.filter((file) => deployed.has(file)),
      toDelete,
    ];
    for (const files of turns.filter(({ length }) => length > 0)) {
      await forAll(files, async (file) => {
        signal?.throwIfAborted();
        const wanted = outgoing.get(file);
        await progress.track(run, file, wanted?.hash ?? GONE, async () => {
          if (wanted) await send(target, file, wanted);
          else await target.remove(keyOf(file));
        });
      });
      await requireOurs();
    }
    await writeManifest(target, MANIFEST, hashes);
    await target.remove(keyOf(IN_DOUBT));
    progress.forget(run);
  }
  return { sent: toSend.length, deleted: toDelete.length, unchanged: hashes.size - toSend.length };
}
