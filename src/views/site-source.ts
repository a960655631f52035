import type { Snapshot } from '../api/snapshot.ts';
import { toSite, type Site } from './site.ts';

async function fetchSite(): Promise<Site> {
  const address = process.env.SNAPSHOT_URL;
  if (!address) throw new Error('SNAPSHOT_URL is not set. Build with "npm run build".');
  const response = await fetch(address).catch((cause: unknown) => {
    throw new Error(`No API answers at ${address}.`, { cause });
  });
  if (!response.ok) throw new Error(`The API at ${address} answered ${response.status}.`);
  return toSite((await response.json()) as Snapshot);
}

let fetched: Promise<Site> | undefined;

/** One snapshot serves a whole build, so a release is the site at one revision. */
export function loadSite(): Promise<Site> {
  if (import.meta.env.DEV) return fetchSite();
  return (fetched ??= fetchSite());
}
