import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PATHS } from '../../site/paths.ts';
import type { Store } from '../db/store.ts';
import { isPublicHost } from './public-host.ts';

/** A trial has no subscribers, and many other trials have the same address. */
const isPublic = (address: string): boolean => isPublicHost(URL.parse(address)?.hostname ?? '');

/** A feed's own id is the address that its entries' ids start with. */
function publishedBase({ dataDir, isNew }: Store): string | undefined {
  const feed = join(dataDir, 'releases', 'site', PATHS.feed);
  if (isNew || !existsSync(feed)) return undefined;
  return /<id>([^<]+)\/<\/id>/.exec(readFileSync(feed, 'utf8'))?.[1];
}

/**
 * Stores the site's first public address for good, so that a move shows subscribers nothing twice.
 * What is already published comes first, as the address may change in the same step as an upgrade.
 */
export async function settleIdBase(store: Store, siteUrl: string | undefined): Promise<void> {
  if (store.site.idBase()) return;
  const base = [publishedBase(store), siteUrl].find((address) => address && isPublic(address));
  if (base) await store.write(() => store.site.putIdBase(base));
}
