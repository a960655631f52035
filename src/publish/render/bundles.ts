import { statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { basePathOf } from '../../site/paths.ts';
import { runAstro } from '../build-site.ts';
import type { ChildOrder } from '../child.ts';
import { fingerprint, PROJECT_ROOT } from '../project.ts';
import { packAssets } from './bundle-assets.ts';
import { BundleCache } from './bundle-cache.ts';

/** Beside the code, where it serves every data folder and finds the code's packages. */
const sharedCache = (): BundleCache =>
  new BundleCache(join(PROJECT_ROOT, '.bundles'), statSync(PROJECT_ROOT).uid);

/** Once it has been installed, such a copy writes only to its data folder. */
const IS_INSTALLED = PROJECT_ROOT.split(sep).includes('node_modules');

/**
 * A bundle is given the site's addresses as it runs, except for the sub-path. Vite writes that into
 * scripts and styles before it names them by their content, so a late one would not match a build.
 */
const keyOf = (siteUrl: string): string => fingerprint({ base: basePathOf(siteUrl) });

/** The cache must be locked. */
async function bundleInto(cache: BundleCache, order: ChildOrder): Promise<string> {
  const key = keyOf(order.site.siteUrl);
  // Whoever held the lock before may have made it.
  const made = await cache.find(key);
  if (made) return made;

  const clear = (): Promise<void> =>
    rm(order.workspace, { recursive: true, force: true, maxRetries: 3 });
  // Without the other addresses, so that none can end up in what other sites will use.
  const site = { siteUrl: `http://localhost${basePathOf(order.site.siteUrl)}`, apiUrl: undefined };
  try {
    await clear();
    await runAstro({ ...order, site, snapshotUrl: '' }, { make: 'bundle' });
    const built = join(order.workspace, 'dist');
    await packAssets(built);
    // Code that was edited meanwhile must not be filed under the old key.
    if (key === keyOf(site.siteUrl)) return await cache.add(key, built);
  } finally {
    await clear();
  }
  return bundleInto(cache, order);
}

/** Makes the shared bundle ahead of any server. */
export async function shareBundle(order: ChildOrder): Promise<string> {
  const cache = sharedCache();
  using _lock = await cache.lock();
  return await bundleInto(cache, order);
}

/** The folder of the bundle for this code and site, if one has been made. */
export async function findBundle(siteUrl: string, ownFolder: string): Promise<string | undefined> {
  const key = keyOf(siteUrl);
  return (
    (await sharedCache().find(key, { mayWrite: !IS_INSTALLED })) ??
    new BundleCache(ownFolder).find(key)
  );
}

/** Makes it for every data folder if it may, and otherwise in `ownFolder`. */
export async function makeBundle(order: ChildOrder, ownFolder: string): Promise<string> {
  const [shared, own] = [sharedCache(), new BundleCache(ownFolder)];
  const sharedLock = IS_INSTALLED ? null : await shared.lock(order.signal).catch(() => null);
  using _lock = sharedLock ?? (await own.lock(order.signal));
  return await bundleInto(sharedLock ? shared : own, order);
}
