import type { Element } from 'hast';
import { select } from 'hast-util-select';
import { z } from 'zod';
import { escaped, figure, fromJson, linkAlone } from '../html.ts';
import { element, hasClass, isTag, parsed, wordsOf, type Rule } from './nodes.ts';

/* The widgets of each platform, by a class of theirs, reduced to what a text here can hold. */

const optional = z.string().optional().catch(undefined);
/** Substack leaves many widgets empty, and keeps what they show in an attribute. */
const widgetData = z.object({
  ...{ url: optional, canonical_url: optional, src: optional, title: optional, caption: optional },
  ...{ videoId: optional, full_text: optional, name: optional, persistentExpression: optional },
  gallery: z
    .object({ images: z.array(z.object({ src: z.string() })), caption: optional })
    .optional(),
});
const dataOf = (node: Element): z.output<typeof widgetData> =>
  fromJson(widgetData, node.properties.dataAttrs) ?? {};

const wordsAt = (selector: string, node: Element): string => wordsOf(select(selector, node));
const addressAt = (selector: string, node: Element): string => {
  const { href, src } = select(selector, node)?.properties ?? {};
  return String(href ?? src ?? '');
};
const paragraph = (words = ''): string => `<p>${escaped(words)}</p>`;

const SIGN_UP = 'Its boxes and buttons to subscribe, share or comment are left out.';

const leftOut =
  (sentence?: string): Rule =>
  (_, note) => {
    if (sentence) note(sentence);
    return [];
  };

const player: Rule = (node) => [
  ...parsed(paragraph(wordsAt('.kg-audio-title', node))),
  ...[select('audio, video', node), select('figcaption', node)].filter((each) => !!each),
];

const footnoteMark: Rule = (node) => [{ type: 'text', value: `[${wordsOf(node)}]` }];

const linkedPost: Rule = (node) => {
  const { url, canonical_url = url, title, caption } = dataOf(node);
  return canonical_url ? parsed(linkAlone(canonical_url, title) + paragraph(caption)) : undefined;
};

const asQuote: Rule = ({ children }) => [element('blockquote', children)];

const CARDS = new Map<string, Rule>(
  Object.entries({
    'kg-bookmark-container': (node) =>
      parsed(
        linkAlone(String(node.properties.href), wordsAt('.kg-bookmark-title', node)) +
          paragraph(wordsAt('.kg-bookmark-description', node)),
      ),
    'kg-file-card': (node) =>
      parsed(
        linkAlone(addressAt('a', node), wordsAt('.kg-file-card-title', node)) +
          paragraph(wordsAt('.kg-file-card-caption', node)),
      ),
    'kg-audio-card': player,
    'kg-video-card': player,
    'kg-callout-card': asQuote,
    'kg-signup-card': leftOut(SIGN_UP),

    'wp-block-file__button': (node) =>
      parsed(linkAlone(String(node.properties.href), wordsOf(node))),
    'wp-block-embed__wrapper': (node) =>
      select('iframe, blockquote', node)
        ? undefined
        : [element('iframe', [], { src: wordsOf(node) })],
    'wp-block-verse': ({ children }) => [element('p', children, { className: ['verse'] })],
    'wp-smiley': ({ properties }) => parsed(escaped(String(properties.alt ?? ''))),
    'footnote-backref': leftOut(),

    'subscription-widget-wrap': leftOut(SIGN_UP),
    'subscription-widget-wrap-editor': leftOut(SIGN_UP),
    'button-wrapper': (node, note) =>
      /\/(?:subscribe|comments)\b|action=share|%%\w+%%/.test(addressAt('a', node))
        ? leftOut(SIGN_UP)(node, note)
        : undefined,
    // It leads to a copy of the picture, which is the better source only if the original is dead or HEIC.
    'image-link'(node) {
      const [copy, picture] = [String(node.properties.href), select('img', node)];
      if (!picture || !copy.includes('/image/fetch/')) return undefined;
      if (/\/\/bucketeer-|\.heic$/i.test(String(picture.properties.src)))
        picture.properties.src = copy;
      return [picture];
    },
    'image-link-expand': leftOut(),
    // Its label is advice from Substack's editor, which readers never saw.
    'preformatted-block': ({ children }) => children.filter((child) => !isTag(child, 'label')),
    'poll-embed': leftOut('A poll is left out.'),
    'native-video-embed': leftOut('A video is left out, as the export lacks it.'),
    'native-audio-embed': leftOut('A recording is left out, as the export lacks it.'),
    pullquote: asQuote,
    'footnote-anchor': footnoteMark,
    footnote(node) {
      const [number, content] = ['.footnote-number', '.footnote-content'].map((part) =>
        select(part, node),
      );
      if (!number || !content) return undefined;
      const opening = select('p', content) ?? content;
      opening.children.unshift({ type: 'text', value: `[${wordsOf(number)}] ` });
      return [content];
    },
    'youtube-wrap'(node) {
      const { videoId } = dataOf(node);
      if (!videoId || select('iframe', node)) return undefined;
      return [element('iframe', [], { src: `https://youtu.be/${videoId}` })];
    },
    'mention-wrap': (node) =>
      wordsOf(node) ? undefined : parsed(escaped(dataOf(node).name ?? '')),
    'latex-rendered': (node) =>
      parsed(`<pre>${escaped(dataOf(node).persistentExpression ?? wordsOf(node))}</pre>`),
    'image-gallery-embed'(node) {
      const { images = [], caption } = dataOf(node).gallery ?? {};
      if (images.length === 0) return undefined;
      return parsed(images.map(({ src }) => figure(src, '')).join('') + paragraph(caption));
    },
    'file-embed-wrapper': (node) =>
      parsed(linkAlone(addressAt('a[href]', node), wordsAt('.file-embed-details-h1', node))),
    'embedded-post-wrap': linkedPost,
    'digest-post-embed': linkedPost,
  } satisfies Record<string, Rule>),
);

/** A tweet, or any other widget that shows nothing without Substack's scripts. */
const otherWidget: Rule = (node, note) => {
  const { url, src, title, full_text, name } = dataOf(node);
  if (full_text && url) {
    const cite = `<cite><a href="${escaped(url)}">${escaped(name ?? url)}</a></cite>`;
    return parsed(`<blockquote>${paragraph(full_text)}${cite}</blockquote>`);
  }
  if (wordsOf(node) || select('img, iframe', node) || hasClass(node, 'paywall-jump')) return;
  if (src) return parsed(figure(src, title ?? ''));
  return url
    ? [element('iframe', [], { src: url, title })]
    : leftOut('An embed is left out.')(node, note);
};

export function cardRule({ tagName, properties }: Element): Rule | undefined {
  const names = [properties.className ?? []].flat().map(String);
  const known = names.map((name) => CARDS.get(name)).find(Boolean);
  return known ?? (tagName === 'div' && properties.dataAttrs ? otherWidget : undefined);
}
