import { Feed } from 'feed';
import { amendmentKey } from '../../api/records/amendment.ts';
import { PATHS } from '../../site/paths.ts';
import type { Site } from '../site.ts';
import { absoluteUrl } from './addresses.ts';
import { escaped, printable } from './safe-text.ts';

export interface FeedItem {
  /** A path that outlives any change of day, name or headline. */
  id: string;
  title: string;
  path: string;
  /** An ISO instant, or a day where none was recorded. */
  published: string;
  updated: string;
  summary: string;
  html: string;
}

export interface FeedView {
  idBase: string;
  path: string;
  title: string;
  author: string;
  /** The feed's date, unless an entry is newer. */
  changed: string;
  entries: FeedItem[];
}

export function authorOf({ settings }: Site): string {
  return settings.byline || settings.name;
}

/** For what must have a date, but has no moment of its own. */
export const FIRST_STAMP = '2000-01-01';

export function feedsChanged({ amendments }: Site): string {
  return amendments[amendmentKey('feeds', 0)]?.at ?? FIRST_STAMP;
}

export function latestOf(first: string, ...others: (string | null | undefined)[]): string {
  return others.reduce<string>(
    (latest, each) => (each && Date.parse(each) > Date.parse(latest) ? each : latest),
    first,
  );
}

/** The renderer escapes every quote in text, so only real addresses match. */
function withAbsoluteLinks(html: string, page: string): string {
  const absolute = (link: string): string => URL.parse(link, page)?.href ?? link;
  return html
    .replace(/ (?:srcset|sizes)="[^"]*"/g, '')
    .replace(/(href|src)="([^"]*)"/g, (_all, name, link: string) => `${name}="${absolute(link)}"`);
}

/** The library escapes plain text, but first reads each `&amp;` in it as `&`. */
function plainText(text: string): string {
  return printable(text).replaceAll('&', '&amp;');
}

export function atomOf({ idBase, path, title, author, changed, entries }: FeedView): string {
  const home = absoluteUrl(PATHS.home);
  const feed = new Feed({
    id: idBase + (path === PATHS.feed ? PATHS.home : path),
    link: home,
    title: plainText(title),
    author: { name: plainText(author) },
    feedLinks: { atom: absoluteUrl(path) },
    // Left out, it would be read from the clock.
    updated: new Date(latestOf(changed, ...entries.map(({ updated }) => updated))),
    generator: false,
  });
  for (const entry of entries) {
    const link = absoluteUrl(entry.path);
    feed.addItem({
      id: idBase + entry.id,
      link,
      published: new Date(entry.published),
      date: new Date(entry.updated),
      // The library declares all three to be HTML.
      title: escaped(entry.title),
      description: escaped(entry.summary),
      content: printable(withAbsoluteLinks(entry.html, link)),
    });
  }
  return feed.atom1();
}

export function atomResponse(view: FeedView): Response {
  const headers = { 'content-type': 'application/atom+xml; charset=utf-8' };
  return new Response(atomOf(view), { headers });
}
