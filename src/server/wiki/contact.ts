import { parseWriting } from '../../api/writing/parse.ts';
import { PATHS } from '../../site/paths.ts';
import { isPublicHost } from '../site/public-host.ts';

/** Nothing that could end a header, or the brackets of a User-Agent. */
const MAILTO = /^mailto:([\w.+'-]{1,64}@([a-z\d.-]{1,190}))(?:\?|$)/i;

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
