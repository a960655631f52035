// The addresses that an article had on another site. The 404 page runs this, so it imports nothing.

/** WordPress names a post by its number in the query. Any other query only tracks the reader. */
function numberIn(search: string): string {
  const [, query] = /[?&]((?:p|page_id)=\d{1,12})(?:&|$)/.exec(search) ?? [];
  return query ? `?${query}` : '';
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
  return readable.replace(/\/index\.(?:html?|php)$/i, '/') + numberIn(search);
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

/** The feeds of WordPress, Ghost and Substack, which lead to ours. */
export const FORMER_FEEDS = ['/feed', '/feed/atom', '/feed/rss', '/feed/rss2', '/rss'];
