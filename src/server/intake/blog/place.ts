import { writeMark } from '../../../api/writing/marks.ts';
import { markdown } from '../../../api/writing/parse.ts';
import { formerKey, formerPathOf } from '../../../site/former-paths.ts';
import type { MovingPost } from './old-blog.ts';
import { outsideCode, picturesLinkedIn, replacePictures } from './picture-links.ts';
import type { BlogPictures } from './pictures.ts';

/** The text without the link that stood in for its lead picture, which is the last to it. */
export function withoutLeadLink(text: string, { lead }: MovingPost): string {
  let left = picturesLinkedIn(text).filter((address) => address === lead?.address).length;
  // No stored text has a control character.
  return replacePictures(text, ({ address }) =>
    address === lead?.address && --left === 0 ? '\0' : undefined,
  ).replace(/\n*\0|^\0\n*/, '');
}

/** The text with the post's own pictures in place of its links to them. */
export function withPictures(text: string, post: MovingPost, { inText }: BlogPictures): string {
  const own = new Set(picturesLinkedIn(post.body));
  return replacePictures(text, ({ address, caption }) => {
    const picture = own.has(address) ? inText.get(address) : undefined;
    return picture && writeMark({ kind: 'picture', ...picture, caption, credit: '' });
  });
}

const hostOf = (address: string): string | undefined =>
  URL.parse(address)?.host.replace(/^www\./, '');

/** Makes links to the old blog's posts lead to their articles, whose addresses go by `formerKey`. */
export function linker(sites: string[], urls: Map<string, string>): (text: string) => string {
  const hosts = new Set(sites.map(hostOf));
  return (text) =>
    outsideCode(text, (prose) =>
      prose.replace(/(?<!\\)\]\(([^\s()]+)\)/g, (link, typed: string) => {
        const address = markdown.utils.unescapeAll(typed);
        const isOwn = address.startsWith('/') || hosts.has(hostOf(address));
        const url = isOwn && urls.get(formerKey(formerPathOf(address)));
        return url ? `](${url})` : link;
      }),
    );
}
