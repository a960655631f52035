// The addresses that an article had on another site. The 404 page runs this, so it imports nothing.

/** WordPress names a post by its number in the query. Any other query only tracks the reader. */
function numberIn(search: string): string {
  const [, query] = /[?&]((?:p|page_id)=\d{1,12})(?:&|$)/.exec(search) ?? [];
  return query ? `?${query}` : '';
}

/** The query that goes on to the new address, which has no use for a post's old number. */
export function trackingIn(pathAndQuery: string): string {
  const [search = ''] = /\?[^#]*/.exec(pathAndQuery) ?? [];
  const kept = search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !numberIn(`?${pair}`));
  return kept.length > 0 ? `?${kept.join('&')}` : '';
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** A path as it is stored: readable, and with no more of its query than names a post. */
export function tidyFormerPath(given: string): string {
  const [, path = '', search = ''] = /^([^?#]*)([^#]*)/.exec(given.trim()) ?? [];
  // Decoded, these two would end the path, so they keep their escapes.
  const readable = decoded(path.replace(/%(?=3f|23)/gi, '%25')).normalize('NFC');
  return readable.replace(/\/index\.(?:html?|php)\/?$/i, '/') + numberIn(search);
}

/** The path of a whole address, such as one copied from a browser. Anything else stays as it is. */
export function formerPathOf(address: string): string {
  const [, rest] = /^https?:\/\/[^/?#]+\/?(.*)$/is.exec(address.trim()) ?? [];
  return tidyFormerPath(rest === undefined ? address : `/${rest}`);
}

/** Paths with one key are one address, whatever their capitals and their last slash. */
export function formerKey(tidyPath: string): string {
  return tidyPath.replace(/\/(?=\?|$)/, '').replace(/[A-Z]+/g, (each) => each.toLowerCase());
}

/** The feeds of WordPress, Ghost, Substack and others, which lead to ours. */
export const FORMER_FEEDS = [
  ...['/feed', '/feed/atom', '/feed/rss', '/feed/rss2', '/rss'],
  ...['/atom.xml', '/index.xml', '/rss.xml'],
];

/** Enough that a file of them stays small with many thousand posts. */
const LOOKUP_FILES = 64;

/** The file that says where the paths with this key lead. */
export function formerLookupFile(key: string): string {
  let sum = 0;
  for (let at = 0; at < key.length; at++) sum = (sum * 33 + key.charCodeAt(at)) % 65_521;
  return `/links/former/${sum % LOOKUP_FILES}.json`;
}

/** What a path and query, as a browser sends them, may be filed under. The likeliest is first. */
export function keysAskedBy(pathAndQuery: string): string[] {
  const key = formerKey(tidyFormerPath(pathAndQuery));
  return [...new Set([key, key.replace(/\?.*/, '')])].filter(Boolean);
}

/** The page of the article that has one of these keys. */
export async function findFormer(
  keys: string[],
  load: (file: string) => Promise<Partial<Record<string, string>> | undefined>,
): Promise<string | undefined> {
  for (const key of keys) {
    const lookup = await load(formerLookupFile(key)).catch(() => undefined);
    if (lookup && Object.hasOwn(lookup, key)) return lookup[key];
  }
  return undefined;
}
