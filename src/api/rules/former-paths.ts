import { FORMER_FEEDS, formerKey } from '../../site/former-paths.ts';
import { PATHS } from '../../site/paths.ts';
import { LIMITS } from '../limits.ts';

/** Whatever lies in these is the site's own, or may come to be. */
const OUR_FOLDERS =
  /^\/(?:api|s|admin|debug|assets|calendars|cards|compare|day|flags|icons|links|menu|outcomes|players|search|series|stats)\//;
const OUR_NUMBERED =
  /^\/(?:(?:preview|matches|articles)\/\d+(?:\/|$)|(?:(?:tournaments|rankings|ratings)\/|articles\/from-)\d+$)/;
const OUR_FILES = /^\/(?:_|[^/]+\.(?:xml|json|ics|txt|svg|png|ico|webmanifest|css)(?:\/|$))/;
const OUR_PAGES = new Set([
  ...Object.values(PATHS),
  ...FORMER_FEEDS,
  '',
  '/api',
  '/s',
  '/404',
  '/index',
]);

/** Hosts also serve a page such as `/about` at `/about.html`. */
function isOurs(path: string): boolean {
  const [page = '', query] = formerKey(path).split('?');
  if (query && page === '') return false;
  const bare = page.replace(/\.html$/, '');
  return (
    OUR_PAGES.has(bare) ||
    page.includes('/index.html') ||
    [OUR_FOLDERS, OUR_NUMBERED, OUR_FILES].some((ours) => ours.test(bare))
  );
}

/** Why no article can have this path, which is in its tidy form, or else null. */
export function pathFault(path: string): string | null {
  if (path.length > LIMITS.formerPathCharacters)
    return `An old address can have at most ${LIMITS.formerPathCharacters} characters.`;
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\\]/u.test(path))
    return 'An old address cannot hold a backslash, a line break or a control character.';
  const named = `The old address “${path}”`;
  if (!/^\/(?!\/)/.test(path))
    return `${named} must be a path on this site, with no host, such as /2019/05/my-post/.`;
  if (path.includes('%'))
    return `${named} cannot hold a percent sign, a question mark or a hash in its path.`;
  if (/\/[/.]/.test(path))
    return `${named} cannot have two slashes together, or a dot after a slash.`;
  return isOurs(path) ? `${named} is one that this site needs for itself.` : null;
}
