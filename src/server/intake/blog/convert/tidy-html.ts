import type { Element, ElementContent } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { videoOf } from '../../../../api/writing/video.ts';
import { linkAlone } from '../html.ts';
import type { OldPost } from '../old-blog.ts';
import { cardRule } from './cards.ts';
import { element, hasClass, isTag, parsed, wordsOf, type Note, type Rule } from './nodes.ts';

const MAX_CELLS = 5_000;
const FILE_NAME = /^(?:\S+\.(?:jpe?g|png|gif|webp)|(?:img|dscn?|image)[_-]?\d\S*)$/i;
const text = (value: string): ElementContent => ({ type: 'text', value });

const leftOut =
  (sentence: string): Rule =>
  (_, note) => {
    note(sentence);
    return [];
  };

const formField: Rule = (node, note) => {
  note('A form keeps only its words.');
  const options = selectAll('option', node).map(wordsOf);
  return options.length > 0 ? [text(options.join(', '))] : node.children;
};

const embed: Rule = (node, note) => {
  const { src, dataSrc, data, title } = node.properties;
  const inner = select('[src], a[href], param[name=movie]', element('div', node.children));
  const { src: innerSrc, href, value } = inner?.properties ?? {};
  const address = String(dataSrc ?? src ?? data ?? innerSrc ?? href ?? value ?? '')
    .trim()
    .replace(/^\/\//, 'https://');
  // Flash's player took its settings after an ampersand.
  const video = videoOf(address.replace(/(\/v\/[\w-]+)&.*/, '$1'));
  if (video) return parsed(linkAlone(video.page));
  if (!/^(?:https?:\/)?\//i.test(address)) return leftOut('An embed is left out.')(node, note);
  note('A player or an embed has become a link.');
  return parsed(linkAlone(address, String(title ?? '')));
};

/** A lone picture takes its figure's caption, and a quote takes it as its speaker. */
const figure: Rule = (node, note) => {
  const pictures = selectAll('img:not(.wp-smiley, noscript img)', node);
  const inside = select('figcaption, .wp-caption-text', node);
  const quote = node.children.find((child) => isTag(child, 'blockquote'));
  if (quote && inside && !select('cite', quote)) {
    quote.children.push(element('cite', inside.children.splice(0)));
    return undefined;
  }
  const [picture] = pictures;
  // WordPress's shortcode leaves its caption bare beside the picture.
  const caption = inside ?? (hasClass(node, 'wp-caption') ? node : undefined);
  const isCard = select('.kg-bookmark-container, table, video, audio', node);
  if (!picture || pictures.length > 1 || !caption || isCard) return undefined;
  picture.properties.alt = wordsOf(caption) || picture.properties.alt;
  if (selectAll('a[href]', caption).some((link) => wordsOf(link)))
    note('A caption keeps its words, but not its link.');
  const link = selectAll('a', node).find((each) => select('img', each) === picture);
  const kept = link ? { ...link, children: [picture] } : picture;
  if (select('img', caption)) return [element('p', [kept])];
  caption.children = [];
  return undefined;
};

/** Who spoke goes last, after a dash, as our own quotes have it. */
const blockquote: Rule = (node) => {
  const lastOf = ({ children }: Element): ElementContent | undefined =>
    children.findLast(
      (child) => child.type === 'element' || (child.type === 'text' && child.value.trim()),
    );
  const last = lastOf(node);
  const isAlone = isTag(last, 'p') && wordsOf(last) === wordsOf(select('cite', last));
  if (!isTag(last, 'cite', 'footer', 'p') || (last.tagName === 'p' && !isAlone)) return undefined;
  const words = wordsOf(last);
  if (words && !/^[—–]/.test(words)) last.children.unshift(text('— '));
  last.tagName = 'p';
  return undefined;
};

/** A table that lays out a page, or is too large for one, becomes its cells in order. */
const table: Rule = (node, note) => {
  const inside = element('div', node.children);
  const captions = node.children.filter((child) => isTag(child, 'caption'));
  if (captions.length > 0) {
    const rest = node.children.filter((child) => !isTag(child, 'caption'));
    return [...captions.map(({ children }) => element('p', children)), element('table', rest)];
  }
  const rows = selectAll('tr', inside);
  const cellsOf = (row: Element): Element[] =>
    row.children.filter((child) => isTag(child, 'td', 'th'));
  const cells = rows.map(cellsOf);
  const spanOf = ({ properties }: Element): number => Math.max(1, Number(properties.colSpan) || 1);
  const widths = cells.map((row) => row.reduce((sum, cell) => sum + spanOf(cell), 0));
  const tall = cells.flat().filter(({ properties }) => properties.rowSpan);
  const widest = widths.reduce((a, b) => Math.max(a, b), 0);
  const isHuge =
    rows.length * (widest + tall.reduce((sum, cell) => sum + spanOf(cell), 0) / 10) > MAX_CELLS;
  const isLayout =
    widest < 2 || select('table, blockquote, pre, h1, h2, h3, figure, iframe', inside);
  if (!isHuge && !isLayout) return undefined;
  if (widest > 1) note('A table has become plain paragraphs.');
  const lineOf = (row: Element[]): ElementContent[] =>
    row.flatMap(({ children }) => (isHuge ? [...children, text(' ')] : [element('div', children)]));
  const own = selectAll(':scope > tr, :scope > * > tr', node);
  return own.map((row) => element('div', lineOf(cellsOf(row))));
};

const raised =
  (digits: string): Rule =>
  (node) => {
    const words = wordsOf(node);
    if (select('a[href*="#"]', node) && words.length < 6)
      return [text(`[${words.replace(/[[\]]/g, '')}]`)];
    return /^\d+$/.test(words) ? [text(words.replace(/\d/g, (n) => digits.charAt(+n)))] : undefined;
  };

const picture: Rule = (node) => {
  const { dataLazySrc, dataSrc, src, width, height, alt } = node.properties;
  if (hasClass(node, 'emoji')) return [text(String(alt ?? ''))];
  // One pixel only counts readers.
  if (Number(width) <= 1 && Number(height) <= 1) return [];
  // Without a caption, this stands in for one. Uploading often fills it with the file's name.
  if (FILE_NAME.test(String(alt))) node.properties.alt = '';
  node.properties.src = String(dataLazySrc ?? dataSrc ?? src ?? '');
  return undefined;
};

const retagged =
  (tagName: string): Rule =>
  ({ children }) => [element(tagName, children)];

const TAGS = new Map<string, Rule>(
  Object.entries({
    ...{ iframe: embed, video: embed, audio: embed, object: embed, embed },
    ...{ input: formField, select: formField, textarea: formField },
    ...{ figure, blockquote, table, img: picture },
    sup: raised('⁰¹²³⁴⁵⁶⁷⁸⁹'),
    sub: raised('₀₁₂₃₄₅₆₇₈₉'),
    script: leftOut('A script is left out.'),
    // WordPress links a picture to a page that only shows it.
    a: (node) =>
      node.properties.rel?.includes('attachment') && select('img', node)
        ? node.children
        : undefined,
    base: () => [],
    noscript: (node) => (select('img, iframe', node) ? [] : undefined),
    math: (node) => [text(wordsOf(node))],
    summary: ({ children }) => [element('p', [element('strong', children)])],
    dt: ({ children }) => [element('p', [element('strong', children)])],
    dd: retagged('div'),
    dl: retagged('div'),
    menu: retagged('ul'),
    dialog: retagged('div'),
    u: retagged('span'),
  } satisfies Record<string, Rule>),
);

/** In these, a line's end is no break. */
const UNBROKEN = new Set('pre code ul ol table thead tbody tfoot tr style'.split(' '));

function withBreaks(value: string, atEveryLine: boolean, followsBreak: boolean): ElementContent[] {
  const pieces = (followsBreak ? value.replace(/^[ \t]*\n/, '') : value).split(
    atEveryLine ? /\n/ : /\n[ \t]*()\n/,
  );
  return pieces.flatMap((piece, index) => [...(index > 0 ? [element('br')] : []), text(piece)]);
}

/** Reduces a post's HTML to the elements that Markdown has a form for. */
export function tidyHtml(
  nodes: ElementContent[],
  note: Note,
  breaksAt: OldPost['breaksAt'],
  parent = 'div',
): ElementContent[] {
  return nodes.flatMap((node, index): ElementContent[] => {
    if (node.type === 'text' && breaksAt && !UNBROKEN.has(parent))
      return withBreaks(node.value, breaksAt === 'every line', isTag(nodes[index - 1], 'br'));
    if (node.type !== 'element') return node.type === 'text' ? [node] : [];
    const tagRule = hasClass(node, 'wp-caption') ? figure : TAGS.get(node.tagName);
    const replaced = cardRule(node)?.(node, note) ?? tagRule?.(node, note);
    if (replaced) return tidyHtml(replaced, note, breaksAt, parent);
    const inside = hasClass(node, 'verse')
      ? 'every line'
      : node.tagName === 'pre'
        ? undefined
        : breaksAt;
    return [{ ...node, children: tidyHtml(node.children, note, inside, node.tagName) }];
  });
}
