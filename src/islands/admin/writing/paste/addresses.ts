import { markdown } from '../../../../api/writing/parse.ts';

/** Services that send a link through themselves, and the parameter that holds the real address. */
const REDIRECTORS: [RegExp, string][] = [
  [/^(www\.)?google\.[a-z.]+\/url$/, 'q'],
  [/\.safelinks\.protection\.outlook\.com\/$/, 'url'],
  [/^lm?\.facebook\.com\/l\.php$/, 'u'],
];

function urlOf(address: string): URL | null {
  try {
    return new URL(address);
  } catch {
    return null;
  }
}

/** Where a pasted link really leads, or null unless that is a web or mail address. */
export function webAddress(address: string): string | null {
  const url = urlOf(address);
  if (!url || !['http:', 'https:', 'mailto:'].includes(url.protocol)) return null;
  const parameter = REDIRECTORS.find(([place]) => place.test(url.host + url.pathname))?.[1];
  const target = parameter && url.searchParams.get(parameter);
  return target ? webAddress(target) : url.href;
}

/** What the owner means by an address typed for a link, such as `example.com`. */
export function typedAddress(typed: string): string | null {
  const address = typed.trim();
  if (/\s/.test(address)) return null;
  if (/^(\/(?!\/)|#)/.test(address)) return address;
  if (/^[^/:@]+@[^/:@]+\.\w+$/.test(address)) return `mailto:${address}`;
  if (/^[^/:.]+(\.[^/:.]+)+(:\d+)?([/?#]|$)/.test(address)) return webAddress(`https://${address}`);
  return urlOf(address) && markdown.validateLink(address) ? (webAddress(address) ?? address) : null;
}
