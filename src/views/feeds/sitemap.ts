import { href, PATHS } from '../../site/paths.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { manyPages, onePage, type Route } from '../route.ts';
import type { Site } from '../site.ts';
import { absoluteUrl } from './addresses.ts';
import { escaped } from './safe-text.ts';

const SITEMAP_PATH = '/sitemap.xml';
/** The protocol's limit for one file. */
const MAX_ADDRESSES = 50_000;

export interface SitemapView {
  /** An index lists other sitemaps instead of pages. */
  isIndex: boolean;
  paths: string[];
}

/** A sitemap may list only what is in or below its own folder, so the parts sit at the top too. */
const partPath = (part: number): string => `/sitemap-${part}.xml`;

/** The sitemap of these routes, and the parts that it is cut into when one file cannot hold it. */
export function sitemapOf(
  routes: Route[],
): [whole: Route<SitemapView>, parts: Route<SitemapView | null>] {
  const listed = routes
    .filter(({ sitemap }) => sitemap !== undefined)
    .sort((a, b) => a.sitemap! - b.sitemap!);
  const pathsOf = derive((site: Site) => listed.flatMap((route) => route.addresses(site)));

  /** Numbered from 1; none while one file holds every address. */
  function partsOf(site: Site): number[] {
    const length = Math.ceil(pathsOf(site).length / MAX_ADDRESSES);
    return length > 1 ? Array.from({ length }, (_, index) => index + 1) : [];
  }

  function wholeView(site: Site): SitemapView {
    const parts = partsOf(site);
    const isIndex = parts.length > 0;
    return { isIndex, paths: isIndex ? parts.map(partPath) : pathsOf(site) };
  }

  function partView(site: Site, part: number): SitemapView | null {
    if (!partsOf(site).includes(part)) return null;
    const paths = pathsOf(site).slice((part - 1) * MAX_ADDRESSES, part * MAX_ADDRESSES);
    return { isIndex: false, paths };
  }

  return [
    onePage(SITEMAP_PATH, wholeView),
    manyPages({
      pattern: '/sitemap-[part].xml',
      items: partsOf,
      address: partPath,
      view: (site, { part }) => partView(site, Number(part)),
    }),
  ];
}

export function sitemapXml({ isIndex, paths }: SitemapView): string {
  const [list, item] = isIndex ? ['sitemapindex', 'sitemap'] : ['urlset', 'url'];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${list} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...paths.map((path) => `<${item}><loc>${escaped(absoluteUrl(path))}</loc></${item}>`),
    `</${list}>\n`,
  ].join('\n');
}

export function robotsText(): string {
  return [
    'User-agent: *',
    ...[PATHS.admin, PATHS.debug, '/api/'].map((path) => `Disallow: ${href(path)}`),
    '',
    `Sitemap: ${absoluteUrl(SITEMAP_PATH)}\n`,
  ].join('\n');
}

export const ROBOTS = onePage('/robots.txt', robotsText);
