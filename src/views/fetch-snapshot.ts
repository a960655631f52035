import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import type { ErrorBody } from '../api/errors.ts';
import type { Snapshot } from '../api/records/snapshot.ts';

export async function fetchSnapshotBytes(since?: number): Promise<Uint8Array> {
  const given = process.env.SNAPSHOT_URL;
  if (!given) throw new Error('SNAPSHOT_URL is not set. Build with "npm run build".');
  const url = new URL(given);
  if (since !== undefined) url.searchParams.set('since', `${since}`);
  // The query may hold the pass to the pages' queue, which no message should show.
  const [address] = given.split('?');
  const response = await fetch(url.href).catch((cause: unknown) => {
    throw new Error(`No API answers at ${address}.`, { cause });
  });
  if (response.ok) return response.bytes();
  const refusal = (await response.json().catch(() => null)) as Partial<ErrorBody> | null;
  const reason = refusal?.error?.message ?? '';
  throw new Error(`The API at ${address} answered ${response.status}. ${reason}`.trim());
}

export const parseSnapshot = ({ buffer, byteOffset, length }: Uint8Array): Snapshot =>
  JSON.parse(Buffer.from(buffer, byteOffset, length).toString()) as Snapshot;

/** What pages are made from: all that is published, or the changes since a revision. */
export const fetchSnapshot = (since?: number): Promise<Snapshot> =>
  fetchSnapshotBytes(since).then(parseSnapshot);

const SHARED = 'snapshot';

/** Hands one snapshot to every thread that starts from now on, so that all build the same revision. */
export function shareSnapshot(json: Uint8Array): void {
  const shared = new Uint8Array(new SharedArrayBuffer(json.length));
  shared.set(json);
  setEnvironmentData(SHARED, shared);
}

export function sharedSnapshot(): Snapshot | undefined {
  const shared = getEnvironmentData(SHARED) as Uint8Array | undefined;
  return shared && parseSnapshot(shared);
}
