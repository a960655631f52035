import { FORMER_FEEDS } from '../../site/former-paths.ts';
import { cacheControlOf, IMMUTABLE_FOLDERS, SAFETY_HEADERS } from '../../site/headers.ts';
import { apiOrigin } from '../../site/origins.ts';
import { href, PATHS } from '../../site/paths.ts';
import { shortPathOf, targetOfPath } from '../../site/short-links.ts';
import { manyPages } from '../route.ts';
import type { Site } from '../site.ts';
import { formerAddresses } from './former-addresses.ts';

/** Cloudflare's limits, on the rules with no wildcard and on a line. */
const MOST_RULES = 2000;
const LONGEST_RULE = 1000;

/** Besides what an address cannot hold, `*` and `:` are escaped, which would make a wildcard. */
function permanentRule(from: string, to: string): string {
  const source = encodeURI(href(from)).replaceAll('*', '%2A').replaceAll(':', '%3A');
  return `${source} ${href(to)} 301`;
}

/** Cloudflare tells `/post` from `/post/`. A file's name, such as `/post.html`, has no twin. */
function twinOf(path: string): string[] {
  if (path.endsWith('/')) return [path.slice(0, -1)];
  return /\.\w+$/.test(path) ? [] : [`${path}/`];
}

/** The paths as they were given come before their twins. No rule can match a query. */
function formerRules(site: Site): string[] {
  const given = [...formerAddresses(site).values()].filter(({ from }) => !from.includes('?'));
  return [
    ...given.map(({ from, to }) => permanentRule(from, to)),
    ...given.flatMap(({ from, to }) => twinOf(from).map((twin) => permanentRule(twin, to))),
  ].filter(({ length }) => length <= LONGEST_RULE);
}

/** Hosts cap the number of rules. Forwarding pages and the 404 page resolve the rest. */
function redirects(site: Site): string[] {
  const apiUrl = apiOrigin();
  const shortLinks = Object.values(PATHS).flatMap((path) => {
    const target = targetOfPath(path);
    return target?.kind === 'page' ? `${href(shortPathOf(target))} ${href(target.path)} 302` : [];
  });
  const owners = apiUrl ? [PATHS.admin, PATHS.debug].map(href) : [];
  const feeds = FORMER_FEEDS.flatMap((path) => [path, ...twinOf(path)]);
  const exact = [
    ...new Set(shortLinks),
    ...owners.map((path) => `${path} ${apiUrl}${path} 302`),
    ...feeds.map((path) => permanentRule(path, PATHS.feed)),
    ...formerRules(site),
  ];
  // Cloudflare counts every rule after the first wildcard against a far smaller limit.
  return [
    ...exact.slice(0, MOST_RULES),
    ...owners.map((path) => `${path}/* ${apiUrl}${path}/:splat 302`),
  ];
}

/** Hosts add up the rules that match, so the rule for every file says nothing of caching. */
function headers(): string[] {
  return [
    href('/*'),
    ...Object.entries(SAFETY_HEADERS).map(([name, value]) => `  ${name}: ${value}`),
    ...IMMUTABLE_FOLDERS.flatMap((folder) => [
      href(`${folder}*`),
      `  cache-control: ${cacheControlOf(folder)}`,
    ]),
  ];
}

const FILES = new Map([
  ['_redirects', redirects],
  ['_headers', headers],
]);

/** The files that static hosts take their rules from. */
export const HOST_RULES = manyPages({
  // Astro passes over a route whose name starts with an underscore, so the name is a param.
  pattern: '/[rules]',
  isEndpoint: true,
  items: () => [...FILES.keys()],
  address: (name) => `/${name}`,
  view: (site, { rules = '' }) => FILES.get(rules)?.(site) ?? null,
});
