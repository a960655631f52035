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

const CODE_BLOCK = /^[> \d.)*-]*(`{3,})[^`\n]*\n[^]*?^[> ]*\1$/gm;

/** A post about Markdown may quote links and pictures, which must stay as they are. */
export function outsideCode(text: string, change: (prose: string) => string): string {
  let [changed, from] = ['', 0];
  for (const { 0: code, index } of text.matchAll(CODE_BLOCK)) {
    changed += change(text.slice(from, index)) + code;
    from = index + code.length;
  }
  return changed + change(text.slice(from));
}

/** Undefined leaves a picture as it is. */
export function replacePictures(
  text: string,
  replace: (picture: LinkedPicture) => string | undefined,
): string {
  const { unescapeAll } = markdown.utils;
  return outsideCode(text, (prose) =>
    prose.replace(PICTURE_LINE, (line, opening: string, caption: string, address: string) => {
      const next = replace({ address: unescapeAll(address), caption: unescapeAll(caption) });
      return next === undefined ? line : opening + next;
    }),
  );
}

export function picturesLinkedIn(text: string): string[] {
  const addresses: string[] = [];
  replacePictures(text, ({ address }) => void addresses.push(address));
  return addresses;
}
