import { apiOrigin } from './origins.ts';

/** The path within the site, or undefined if it lies outside the site's sub-path. */
export function withinBase(base: string, path: string): string | undefined {
  if (path === base) return '/';
  return path.startsWith(`${base}/`) ? path.slice(base.length) : undefined;
}

/** Where the site and its API are. Both end up in the pages. */
export interface SiteAddresses {
  siteUrl: string;
  /** Only when the API is not at the site's own origin. */
  apiUrl: string | undefined;
  /** The `VISIT_COUNTER` setting, which `readVisitCounter` reads. */
  visitCounter?: string | undefined;
}

export const PATHS = {
  home: '/',
  homeAlias: '/home',
  about: '/about',
  contact: '/about#contact',
  today: '/today',
  tournaments: '/tournaments',
  calendar: '/calendar',
  articles: '/articles',
  players: '/players',
  rankings: '/rankings',
  ratings: '/ratings',
  stats: '/stats',
  compare: '/compare',
  record: '/record',
  search: '/search',
  subscribe: '/subscribe',
  feed: '/feed.xml',
  daily: '/daily.xml',
  admin: '/admin',
  debug: '/debug',
  catalogue: '/catalogue.json',
} as const;

/** The link to a path of the site, which may be hosted under a sub-path. */
export function href(path: string): string {
  // Node has no `import.meta.env`; only bundled code links to pages.
  const base = (import.meta.env as ImportMetaEnv | undefined)?.BASE_URL ?? '/';
  return base.replace(/\/$/, '') + path;
}

/** What a browser puts before `/api`: the API's own origin if it has one, or else the site's path. */
export function apiBase(): string {
  return apiOrigin() || href('');
}

/** The site's sub-path without its last slash: empty for a site at the root of its host. */
export function basePathOf(siteUrl: string): string {
  return new URL(siteUrl).pathname.replace(/\/$/, '');
}
