import { cacheControlOf, IMMUTABLE_FOLDERS, SAFETY_HEADERS } from '../../site/headers.ts';
import { apiOrigin } from '../../site/origins.ts';
import { href, PATHS } from '../../site/paths.ts';
import { shortPathOf, targetOfPath } from '../../site/short-links.ts';
import { manyPages } from '../route.ts';

/** Only rules that never grow, as hosts cap their number: the 404 page resolves the rest. */
function redirects(apiUrl: string | undefined): string[] {
  const shortLinks = Object.values(PATHS).flatMap((path) => {
    const target = targetOfPath(path);
    return target?.kind === 'page' ? `${href(shortPathOf(target))} ${href(target.path)} 302` : [];
  });
  const owners = apiUrl ? [PATHS.admin, PATHS.debug].map(href) : [];
  return [
    ...new Set(shortLinks),
    ...owners.map((path) => `${path} ${apiUrl}${path} 302`),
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

/** The files that static hosts take their rules from. The archive has no say in them. */
export const HOST_RULES = manyPages({
  // Astro passes over a route whose name starts with an underscore, so the name is a param.
  pattern: '/[rules]',
  isEndpoint: true,
  items: () => [...FILES.keys()],
  address: (name) => `/${name}`,
  view: (_site, { rules = '' }) => FILES.get(rules)?.(apiOrigin()) ?? null,
});
