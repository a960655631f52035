import { z } from 'zod';
import { ApiError } from '../../api/errors.ts';
import { isWikimedia, mayFetch } from './hosts.ts';

export interface WikiPage {
  title: string;
  /** The article's own address, after any redirect. */
  url: string;
  /** Null if the wiki does not say. */
  revision: number | null;
  wikitext: string;
}

const notAPage = (): ApiError =>
  new ApiError(
    'bad_input',
    "That is not an article's address. Open the article and copy its whole address, such as https://en.wikipedia.org/wiki/Squash_(sport).",
  );

export const notAllowed = (url: URL): ApiError =>
  new ApiError(
    'bad_input',
    `Nothing is fetched from ${url.origin}. Give an address on Wikipedia, or on the wiki that is named in the server's settings.`,
  );

/** Takes an address as people copy it: from a phone, or without its https. */
export function readAddress(address: string): URL {
  const text = address.trim();
  const url = URL.parse(/^https?:\/\//i.test(text) ? text : `https://${text}`);
  if (!url?.hostname.match(/[.:]|^localhost$/)) throw notAPage();
  const secure = new URL(url);
  secure.protocol = 'https:';
  if (!isWikimedia(secure)) return url;
  secure.hostname = secure.hostname.replace('.m.', '.');
  return secure;
}

function pageNamedBy({ pathname, searchParams }: URL): Record<string, string> {
  const revids = searchParams.get('oldid');
  if (revids && /^\d+$/.test(revids)) return { revids };
  const pageids = searchParams.get('curid');
  if (pageids && /^\d+$/.test(pageids)) return { pageids };
  const inPath = /\/(?:wiki|index\.php)\/(.+)$/.exec(pathname)?.[1] ?? '';
  let titles: string;
  try {
    titles = searchParams.get('title') ?? decodeURIComponent(inPath);
  } catch {
    throw notAPage();
  }
  // A bar would ask for several pages, and no title has one.
  if (!titles.trim() || titles.includes('|')) throw notAPage();
  return { titles };
}

/** The call to MediaWiki's API that gives the article at an address. */
export function pageQuery(page: URL, wikiUrl: string | undefined): URL {
  if (!mayFetch(page, wikiUrl)) throw notAllowed(page);
  const query = new URL(isWikimedia(page) ? `${page.origin}/w/api.php` : `${wikiUrl}/api.php`);
  query.search = new URLSearchParams({
    action: 'query',
    format: 'json',
    formatversion: '2',
    prop: 'revisions|info',
    rvprop: 'ids|content',
    rvslots: 'main',
    inprop: 'url',
    redirects: '1',
    ...pageNamedBy(page),
  }).toString();
  return query;
}

const revision = z.object({
  revid: z.number().optional(),
  slots: z.object({ main: z.object({ content: z.string().optional() }) }).optional(),
});
const page = z.object({
  title: z.string().optional(),
  canonicalurl: z.string().optional(),
  revisions: z.array(revision).optional(),
});
const reply = z.object({ query: z.object({ pages: z.array(page).default([]) }) });

export function pageInReply(json: unknown, asked: URL): WikiPage {
  const { data } = reply.safeParse(json);
  if (!data) {
    throw new ApiError('unavailable', `${asked.host} did not answer as a wiki does. Try later.`);
  }
  const [found] = data.query.pages;
  const latest = found?.revisions?.[0];
  const wikitext = latest?.slots?.main.content;
  if (!found?.title || wikitext === undefined) {
    const which = found?.title ? `called "${found.title}"` : 'at that address';
    throw new ApiError('bad_input', `${asked.host} has no article ${which}. Check the address.`);
  }
  // Pages link to this address, so it is believed only on the wiki that was asked.
  const canonical = URL.parse(found.canonicalurl ?? '');
  const url = canonical?.origin === asked.origin ? canonical.href : asked.href;
  return { title: found.title, url, revision: latest?.revid ?? null, wikitext };
}
