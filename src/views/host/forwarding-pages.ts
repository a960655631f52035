import { LOCALE } from '../../site/constants.ts';
import { href } from '../../site/paths.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { absoluteUrl } from '../feeds/addresses.ts';
import { escaped } from '../feeds/safe-text.ts';
import { manyPages } from '../route.ts';
import type { Site } from '../site.ts';
import { formerAddresses } from './former-addresses.ts';

const PLAIN_NAME = /^[\p{L}\p{N}\p{M}_~.-]+(?<!\.)$/u;
const PAGE_FILE = /\.html?$/i;
/** File systems allow 255 bytes in a name, and some only 1,024 in a whole path. */
const MOST_BYTES = { name: 240, path: 600 };

/** Null if no file can safely have this name. The 404 page then looks the path up. */
function fileAt(path: string): string | null {
  const names = path.replace(/\/$/, '').split('/').slice(1);
  const isSafe = (name: string, at: number): boolean =>
    PLAIN_NAME.test(name) &&
    Buffer.byteLength(name) <= MOST_BYTES.name &&
    // No folder may have a page's name, and hosts give the others a meaning of their own.
    (at === names.length - 1 || !PAGE_FILE.test(name)) &&
    !/^(?:404\.html|cname)$|\.(?:gz|br)$/i.test(name);
  if (!names.every(isSafe) || Buffer.byteLength(path) > MOST_BYTES.path) return null;
  const bare = `/${names.join('/')}`;
  return PAGE_FILE.test(bare) ? bare : `${bare}/index.html`;
}

const forwardingFiles = derive((site: Site) => {
  const files = new Map<string, string>();
  for (const { from, to } of formerAddresses(site).values()) {
    const file = fileAt(from);
    if (file) files.set(file, to);
  }
  return files;
});

/** Search engines take a refresh with no delay for a permanent redirect. */
export function forwardingHtml(to: string): string {
  const link = escaped(href(to));
  return `<!doctype html>
<html lang="${LOCALE}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="0;url=${link}"><link rel="canonical" href="${escaped(absoluteUrl(to))}">
<title>This article has moved</title></head>
<body><main><h1>This article has moved</h1><p><a href="${link}">Read it at its new address</a></p></main></body></html>
`;
}

/** Stands at an article's old address, for the hosts that have no rules or too few. */
export const FORWARDING_PAGE = manyPages({
  pattern: '/[...former]',
  isEndpoint: true,
  mayFollow: true,
  items: (site) => [...forwardingFiles(site).keys()].reverse(),
  address: (file) => file,
  view: (site, { former }) => forwardingFiles(site).get(`/${former}`) ?? null,
});
