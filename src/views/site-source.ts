import type { Snapshot } from '../api/snapshot.ts';
import { toSite, type Site } from './site.ts';

export async function fetchSnapshot(since?: number): Promise<Snapshot> {
  const address = process.env.SNAPSHOT_URL;
  if (!address) throw new Error('SNAPSHOT_URL is not set. Build with "npm run build".');
  const response = await fetch(since === undefined ? address : `${address}?since=${since}`).catch(
    (cause: unknown) => {
      throw new Error(`No API answers at ${address}.`, { cause });
    },
  );
  if (!response.ok) throw new Error(`The API at ${address} answered ${response.status}.`);
  return (await response.json()) as Snapshot;
}

let current: Promise<Site> | undefined;

/** The warm renderer keeps the site up to date itself, and hands it to the pages. */
export function useSite(site: Site): void {
  current = Promise.resolve(site);
}

/** One snapshot serves a whole build, so a release is the site at one revision. */
export function loadSite(): Promise<Site> {
  if (import.meta.env.DEV) current = undefined;
  return (current ??= fetchSnapshot().then(toSite));
}
