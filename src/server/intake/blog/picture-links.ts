import { markdown } from '../../../api/writing/parse.ts';

/* Until a picture comes, a text holds it as Markdown's `![caption](address)`, which pages link to. */

export interface LinkedPicture {
  address: string;
  caption: string;
}

/** Alone on its line, which may be in a quote or a list. */
const PICTURE_LINE =
  /^((?:[> ]|[-*+] |\d{1,9}[.)] )*)!\[((?:\\.|[^\\\]\n]|\](?!\())*)\]\(([^\s()]+)\)$/gm;

export const pictureLink = ({ address, caption }: LinkedPicture): string =>
  `![${caption.replace(/[\\[\]*_`<&~]/g, '\\$&')}](${address.replaceAll('&', '\\&')})`;

/** Undefined leaves a picture as it is. */
export function replacePictures(
  text: string,
  replace: (picture: LinkedPicture) => string | undefined,
): string {
  const { unescapeAll } = markdown.utils;
  return text.replace(PICTURE_LINE, (line, opening: string, caption: string, address: string) => {
    const next = replace({ address: unescapeAll(address), caption: unescapeAll(caption) });
    return next === undefined ? line : opening + next;
  });
}

export function picturesLinkedIn(text: string): string[] {
  const addresses: string[] = [];
  replacePictures(text, ({ address }) => void addresses.push(address));
  return addresses;
}
