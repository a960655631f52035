import { tournamentIds } from '../squash/archive.ts';
import { derive } from '../squash/reactive/derive.ts';
import type { Site } from './site.ts';

export type Params = Record<string, string | undefined>;

/** One file of the site. */
export interface Page {
  file: string;
  /** Its route's. */
  pattern: string;
  /** All that decides its bytes, as plain JSON; null if this site has no such page. */
  view(site: Site): unknown;
  mayFollow?: boolean | undefined;
}

interface Declaration<Item, View> {
  /** Its file in `src/pages`, as Astro spells it: `/players/[id]`. */
  pattern: string;
  /** What has a page, oldest first. */
  items?(site: Site): Item[];
  /** The same, of those that belong to a tournament, so that a change lists only its own again. */
  itemsIn?(site: Site, tournamentId: number): readonly Item[];
  /** It must fit the pattern, which reads the page's params from it. */
  address(item: Item): string;
  view(site: Site, params: Params): View;
  /** Its place in the sitemap, lowest first. Without one it is left out. */
  sitemap?: number;
  /** Marks an endpoint whose pattern ends in no extension. */
  isEndpoint?: boolean;
  /** For a file that a save's own page never links to. A new one follows it, ahead of the other pages. */
  mayFollow?: boolean;
}

/** A kind of page: what its file in `src/pages`, the sitemap and the warm renderer all read. */
export interface Route<View = unknown, Item = never> {
  pattern: string;
  sitemap: number | undefined;
  addresses(site: Site): string[];
  paramsOf(address: string): Params;
  view(site: Site, params: Params): View;
  pageOf(item: Item): Page;
  /** Newest first. */
  pages(site: Site): Page[];
  /** The parts in which its pages are listed: tournaments' ids, and undefined for the rest. */
  groups(site: Site): (number | undefined)[];
  pagesIn(site: Site, group: number | undefined): Page[];
}

function htmlFileOf(address: string): string {
  return address === '/404' ? '/404.html' : `${address.replace(/\/$/, '')}/index.html`;
}

export function addressOfFile(file: string): string {
  return file.replace(/(\/index|(?<=^\/404))\.html$/, '') || '/';
}

export function manyPages<Item, View>(declared: Declaration<Item, View>): Route<View, Item> {
  const {
    pattern,
    items,
    itemsIn,
    address,
    view,
    sitemap,
    isEndpoint = /\.\w+$/.test(pattern),
  } = declared;
  const source = pattern
    .replace(/\[\.{3}(\w+)\]/, '(?<$1>[^]+)')
    .replaceAll('.', '\\.')
    .replace(/\[(\w+)\]/g, '(?<$1>[^/]+)');
  const shape = new RegExp(`^${source}$`);

  function paramsOf(path: string): Params {
    const fit = shape.exec(path);
    if (!fit) throw new Error(`The address ${path} does not fit its route, ${pattern}.`);
    return { ...fit.groups };
  }

  function pageOf(item: Item): Page {
    const path = address(item);
    return {
      file: isEndpoint ? path : htmlFileOf(path),
      pattern,
      view: (site) => view(site, paramsOf(path)),
      mayFollow: declared.mayFollow,
    };
  }

  const groups: Route['groups'] = (site) => [
    undefined,
    ...(itemsIn ? tournamentIds(site.archive).toReversed() : []),
  ];
  const itemsOf = (site: Site, group: number | undefined): readonly Item[] =>
    (group === undefined ? items?.(site) : itemsIn?.(site, group)) ?? [];
  const addressesIn = derive((site: Site, group: number | undefined) =>
    itemsOf(site, group).map(address),
  );
  const pagesIn: Route['pagesIn'] = (site, group) => itemsOf(site, group).map(pageOf).reverse();

  return {
    pattern,
    sitemap,
    paramsOf,
    view,
    pageOf,
    groups,
    pagesIn,
    addresses: (site) =>
      groups(site)
        .reverse()
        .flatMap((group) => addressesIn(site, group)),
    pages: (site) => groups(site).flatMap((group) => pagesIn(site, group)),
  };
}

/** A page that exists whatever the archive holds. */
export function onePage<View>(
  path: string,
  view: (site: Site) => View,
  options: { sitemap?: number } = {},
): Route<View> {
  return manyPages({
    ...options,
    pattern: path,
    items: () => [path],
    address: () => path,
    view,
  });
}
