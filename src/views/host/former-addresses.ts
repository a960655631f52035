import { pathFault } from '../../api/rules/former-paths.ts';
import { formerKey, formerLookupFile } from '../../site/former-paths.ts';
import type { Lookup } from '../../site/link-lookup.ts';
import { articlePath } from '../../site/page-urls.ts';
import { href, withinBase } from '../../site/paths.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { articleOf } from '../articles/find.ts';
import type { Site } from '../site.ts';

export interface FormerAddress {
  /** Within the site, as the owner spelled it. */
  from: string;
  to: string;
}

/** A path from an old site that stood under the same sub-path as this one names that sub-path. */
function withinSite(path: string): string {
  return withinBase(href(''), path) ?? path;
}

/** Judged again, as a later version of the site may have a page where an article once was. */
const addressesOf = derive((site: Site, id: number): FormerAddress[] => {
  const article = articleOf(site, id);
  if (!article) return [];
  const paths = (article.former_paths ?? []).map(withinSite).filter((path) => !pathFault(path));
  return paths.map((from) => ({ from, to: articlePath(article) }));
});

/** Those of the published articles by key, the newest article's first. */
export const formerAddresses = derive((site: Site) => {
  const found = new Map<string, FormerAddress>();
  for (const { id, former_paths } of site.articles) {
    for (const address of former_paths ? addressesOf(site, id) : []) {
      const key = formerKey(address.from);
      if (!found.has(key)) found.set(key, address);
    }
  }
  return found;
});

export const formerLookups = derive((site: Site) => {
  const lookups = new Map<string, Lookup>();
  for (const [key, { to }] of formerAddresses(site)) {
    const file = formerLookupFile(key);
    lookups.set(file, Object.assign(lookups.get(file) ?? {}, { [key]: to }));
  }
  return lookups;
});

/** Whether a query on the home page, such as `/?p=123`, may name an article. */
export const hasNumberedPosts = derive((site: Site) =>
  [...formerAddresses(site).keys()].some((key) => key.startsWith('?')),
);
