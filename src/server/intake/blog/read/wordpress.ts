import { listed } from '../../../../squash/text/wording.ts';
import { withinLimit } from '../html.ts';
import { A_PAGE, FOR_SUBSCRIBERS, oddStatus, type OldBlog, type OldPost } from '../old-blog.ts';
import { instantOf, some, wordsIn } from './values.ts';
import { expandMarkup } from './wordpress-markup.ts';
import { hasPaywall, hasPaywallField, unseenPaywall } from './wordpress-paywalls.ts';
import { parseWxr, type Wxr, type WxrItem } from './wxr.ts';

const field = (item: WxrItem, name: string): string => item.fields.get(name) ?? '';
const metaOf = (item: WxrItem, name: string): string[] =>
  item.meta.flatMap(([key, value]) => (key === name ? value : []));
const typeOf = (item: WxrItem): string => field(item, 'wp:post_type') || 'post';
const statusOf = (item: WxrItem): string => field(item, 'wp:status');

const PICTURE_FILE = /\.(?:jpe?g|png|gif|webp|avif|tiff?)(?:\?|$)/i;

/** The texts are its own and those of the reusable blocks that it shows. */
function heldBack(item: WxrItem, texts: string[]): string | null {
  if (field(item, 'wp:post_password')) return 'it had a password';
  if (statusOf(item) === 'private') return 'it was private';
  if (statusOf(item) === 'pending') return 'it was waiting for review';
  if (!['publish', 'future', 'draft'].includes(statusOf(item))) return oddStatus(statusOf(item));
  if (hasPaywallField(item) || texts.some(hasPaywall)) return FOR_SUBSCRIBERS;
  return typeOf(item) === 'page' ? A_PAGE : null;
}

/** Reads a date that has only the blog's own clock by that clock's offset in the nearest post. */
function dateReader(items: WxrItem[]): (item: WxrItem) => string | null {
  const inUtc = (item: WxrItem): string | null =>
    instantOf(field(item, 'wp:post_date_gmt')) ?? instantOf(field(item, 'pubDate'));
  const onClock = (item: WxrItem): number =>
    Date.parse(instantOf(field(item, 'wp:post_date')) ?? '');
  let known: { at: number; offset: number }[] | undefined;
  return (item) => {
    const stated = inUtc(item);
    if (stated) return stated;
    const at = onClock(item);
    if (Number.isNaN(at)) return null;
    known ??= items
      .map((each) => ({ at: onClock(each), offset: onClock(each) - Date.parse(inUtc(each) ?? '') }))
      .filter(({ offset }) => Math.abs(offset) <= 14 * 3_600_000);
    const { offset } = known.reduce(
      (best, each) => (Math.abs(each.at - at) < Math.abs(best.at - at) ? each : best),
      { at: Infinity, offset: 0 },
    );
    return new Date(at - offset).toISOString();
  };
}

function addressesOf(item: WxrItem): string[] {
  const [link, id] = [field(item, 'link'), field(item, 'wp:post_id')];
  const earlier = link.includes('?')
    ? []
    : metaOf(item, '_wp_old_slug').map((slug) =>
        link.replace(/[^/]+?(?=(?:\.html?)?\/?$)/, () => slug),
      );
  const byNumber = id && `/?${typeOf(item) === 'page' ? 'page_id' : 'p'}=${id}`;
  return [link, byNumber, ...earlier].filter(Boolean);
}

function pictureOf(attachment: WxrItem | undefined): OldPost['lead'] {
  const address =
    attachment && (field(attachment, 'wp:attachment_url') || field(attachment, 'guid'));
  if (!address) return null;
  return { address, caption: wordsIn(field(attachment, 'excerpt:encoded')) };
}

function bylineOf(item: WxrItem, authors: Wxr['authors']): string {
  const coAuthors = item.terms.flatMap(([kind, login]) => (kind === 'author' ? login : []));
  const logins = coAuthors.length > 0 ? coAuthors : [field(item, 'dc:creator')];
  // Some blogs' logins are mail addresses, which readers never saw.
  const names = logins.map((login) => wordsIn(authors.get(login) || login));
  return listed(names.filter((name) => !/\S@\S/.test(name)));
}

function leftOut(items: WxrItem[], posts: WxrItem[]): string[] {
  const others = items.filter((item) => !/^(?:post|page|attachment|wp_block)$/.test(typeOf(item)));
  const comments = items.reduce((sum, item) => sum + item.comments, 0);
  return [
    ...some(items.filter((item) => statusOf(item) === 'trash').length, 'trashed post'),
    ...some(comments, 'comment'),
    ...[...Map.groupBy(others, typeOf)].flatMap(([type, { length }]) => {
      if (type === 'revision') return some(length, 'revision');
      if (/nav/.test(type)) return some(length, 'menu item');
      return some(length, `item of the type “${type}”`, `items of the type “${type}”`);
    }),
    ...(posts.some(({ terms }) => terms.length > 0) ? ['categories and tags'] : []),
  ];
}

/** WordPress.com splits a large blog into several files. */
export function readWordPress(texts: string[]): OldBlog {
  const files = texts.map(parseWxr);
  const items = files.flatMap((file) => file.items);
  const authors = new Map(files.flatMap((file) => [...file.authors]));
  const byId = new Map(items.map((item) => [field(item, 'wp:post_id'), item]));
  const uploads = Map.groupBy(
    items.filter((item) => PICTURE_FILE.test(field(item, 'wp:attachment_url'))),
    (item) => field(item, 'wp:post_parent'),
  );
  const dateOf = dateReader(items);

  function postOf(item: WxrItem): OldPost {
    const [id, content] = [field(item, 'wp:post_id'), field(item, 'content:encoded')];
    const title = wordsIn(field(item, 'title'));
    const texts = [content];
    const { html, notes } = expandMarkup(withinLimit(content, title), {
      title,
      footnotes: metaOf(item, 'footnotes')[0],
      pictures: (ids) =>
        (ids?.map((each) => byId.get(each)) ?? uploads.get(id) ?? []).map(pictureOf),
      reusableBlock(ref) {
        const block = byId.get(ref);
        const isShown = block && typeOf(block) === 'wp_block' && statusOf(block) === 'publish';
        if (!isShown || field(block, 'wp:post_password')) return undefined;
        texts.push(field(block, 'content:encoded'));
        return texts.at(-1);
      },
    });
    const leadId = metaOf(item, '_thumbnail_id').find((each) => Number(each) > 0);
    const lead = leadId ? pictureOf(byId.get(leadId)) : null;
    if (leadId && !lead)
      notes.push('The export lacks its lead picture. An export of “All content” has it.');
    const name = field(item, 'guid') || field(item, 'link');
    return {
      key: `${name} ${id || (name ? '' : `${title} ${field(item, 'wp:post_date')}`)}`,
      title,
      standfirst: wordsIn(field(item, 'excerpt:encoded')),
      byline: bylineOf(item, authors),
      html,
      breaksAt: content.includes('<!-- wp:') ? 'blank lines' : 'every line',
      lead,
      date: dateOf(item),
      day: instantOf(field(item, 'wp:post_date'))?.slice(0, 10),
      isDraft: !['publish', 'future', 'private'].includes(statusOf(item)),
      heldBack: heldBack(item, texts),
      addresses: addressesOf(item),
      notes,
    };
  }

  const posts = items.filter(
    (item) =>
      /^(?:post|page)$/.test(typeOf(item)) && !/^(?:trash|auto-draft)$/.test(statusOf(item)),
  );
  return {
    platform: 'WordPress',
    sites: files.flatMap(({ channel }) =>
      ['link', 'wp:base_blog_url'].flatMap((name) => channel.get(name) || []),
    ),
    posts: posts.map(postOf),
    leftOut: leftOut(items, posts),
    unseenPaywall: unseenPaywall(items),
  };
}
