import { ownerCall } from '../../../stores/owner-call.ts';
import type { Loaded } from '../../../stores/cache.ts';
import { advanceSite, toSite, type Site } from '../../../views/site.ts';
import { useLoaded } from '../../use-loaded.ts';

let cached: Site | undefined;

async function catchUp(): Promise<Site> {
  const before = cached;
  const snapshot = await ownerCall('snapshot', { params: { since: before?.revision } });
  cached = before ? advanceSite(before, snapshot) : toSite(snapshot);
  // The site changes in place, and React would not notice.
  return { ...cached };
}

/** All that readers can see. It is long, so it is fetched only for cards, and after that in changes. */
export function usePublishedSite(isNeeded: boolean): Loaded<Site | null> {
  return useLoaded(`published site ${isNeeded}`, async () => (isNeeded ? catchUp() : null));
}
