import ipaddr from 'ipaddr.js';
import { parseWriting } from '../../api/writing/parse.ts';
import { PATHS } from '../../site/paths.ts';

/** A name with no dot, or one that only a home or office network knows. */
const LOCAL_NAME =
  /^[^.]*$|\.(?:localhost|localdomain|local|internal|lan|home|arpa|test|invalid)$/i;
/** Nothing that could end a header, or the brackets of a User-Agent. */
const MAILTO = /^mailto:([\w.+'-]{1,64}@([a-z\d.-]{1,190}))(?:\?|$)/i;

function isPublicHost(hostname: string): boolean {
  const host = hostname.replace(/^\[|[\].]$/g, '');
  return ipaddr.isValid(host) ? ipaddr.process(host).range() === 'unicast' : !LOCAL_NAME.test(host);
}

function emailIn(markdown: string): string | undefined {
  return (parseWriting(markdown) ?? [])
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => {
      const [, email, host = ''] = MAILTO.exec(String(token.attrGet('href'))) ?? [];
      return email && isPublicHost(host) ? email : [];
    })[0];
}

/** The ways in which a wiki's keepers can reach the owner, of those that the owner has published. */
export function contactsOf(siteUrl: string, contactText: string): string[] {
  const page = isPublicHost(new URL(siteUrl).hostname) ? siteUrl + PATHS.about : undefined;
  return [page, emailIn(contactText)].filter((contact) => contact !== undefined);
}
