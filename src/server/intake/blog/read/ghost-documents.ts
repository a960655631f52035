import MarkdownIt from 'markdown-it';
import { z } from 'zod';
import { escaped, fromJson, linkAlone } from '../html.ts';

/* Ghost's editors keep a post as Mobiledoc or Lexical, which an export may give without its HTML. */

type Loose = Record<string, unknown>;
type OnUnknown = (card: string) => void;

const ghostMarkdown = new MarkdownIt({ html: true, breaks: true });
export const htmlOfMarkdown = (text: string): string => ghostMarkdown.render(text);

const string = (value: unknown): string => (typeof value === 'string' ? value : '');
const list = (value: unknown): Loose[] => (Array.isArray(value) ? value.map(Object) : []);
const inTag = (tag: string, html: string): string => `<${tag}>${html}</${tag}>`;

function cardHtml(name: string, card: Loose, onUnknown: OnUnknown): string {
  const text = (key: string): string => string(card[key]);
  const captioned = (html: string): string =>
    inTag('figure', html + inTag('figcaption', text('caption')));
  const picture = ({ src, alt }: Loose): string =>
    `<img src="${escaped(string(src))}" alt="${escaped(string(alt))}">`;
  const button = text('buttonUrl') && linkAlone(text('buttonUrl'), text('buttonText'));
  switch (name.replace(/^card-/, '')) {
    case 'markdown':
      return htmlOfMarkdown(text('markdown'));
    case 'html':
      return text('html');
    case 'image':
      return captioned(picture(card));
    case 'gallery':
      return captioned(list(card.images).map(picture).join(''));
    case 'hr':
    case 'horizontalrule':
      return '<hr>';
    case 'code':
    case 'codeblock':
      return captioned(inTag('pre', escaped(text('code'))));
    case 'embed':
      return captioned(text('html') || linkAlone(text('url')));
    case 'bookmark':
      return captioned(linkAlone(text('url'), string(Object(card.metadata).title)));
    case 'callout':
      return inTag('blockquote', `${text('calloutEmoji')} ${text('calloutText')}`);
    case 'toggle':
      return inTag('h4', text('heading')) + inTag('div', text('content'));
    case 'header':
      return inTag('h2', text('header')) + inTag('p', text('subheader')) + button;
    case 'product':
      return inTag('h4', text('productTitle')) + inTag('div', text('productDescription'));
    case 'button':
      return button;
    case 'audio':
    case 'video':
      return captioned(`<iframe src="${escaped(text('src'))}"></iframe>`);
    case 'file':
      return linkAlone(text('src'), text('fileTitle')) + inTag('p', escaped(text('fileCaption')));
    case 'paywall':
      return '';
    default:
      onUnknown(name);
      return '';
  }
}

const marker = z.tuple([z.number(), z.array(z.number()), z.number(), z.unknown()]);
const mobiledoc = z.object({
  markups: z.array(z.tuple([z.string(), z.array(z.string()).optional()])).default([]),
  atoms: z.array(z.tuple([z.string(), z.string()], z.unknown())).default([]),
  cards: z.array(z.tuple([z.string(), z.looseObject({})])).default([]),
  sections: z.array(
    z.union([
      z.tuple([z.literal(1), z.string(), z.array(marker)], z.unknown()),
      z.tuple([z.literal(2), z.string()]),
      z.tuple([z.literal(3), z.string(), z.array(z.array(marker))], z.unknown()),
      z.tuple([z.literal(10), z.number()]),
    ]),
  ),
});

/** Undefined if it cannot be read. */
export function htmlOfMobiledoc(json: unknown, onUnknown: OnUnknown): string | undefined {
  const document = fromJson(mobiledoc, json);
  if (!document) return undefined;
  const { markups, atoms, cards, sections } = document;

  function inline(markers: z.output<typeof marker>[]): string {
    const open: string[] = [];
    const pieces = markers.map(([kind, opened, closed, value]) => {
      const openings = opened.map((index) => {
        const [tag = 'span', attributes = []] = markups[index] ?? [];
        const address = attributes[attributes.indexOf('href') + 1] ?? '';
        open.push(tag);
        return tag === 'a' ? `<a href="${escaped(address)}">` : `<${tag}>`;
      });
      const [atom, words = ''] = kind === 1 ? (atoms[Number(value)] ?? []) : ['', string(value)];
      const closings = open.splice(open.length - closed).map((tag) => `</${tag}>`);
      const content = atom === 'soft-return' ? '<br>' : escaped(words);
      return openings.join('') + content + closings.reverse().join('');
    });
    return pieces.join('');
  }

  const blocks = sections.map((section) => {
    if (section[0] === 1)
      return inTag(section[1].replace('aside', 'blockquote'), inline(section[2]));
    if (section[0] === 2) return cardHtml('image', { src: section[1] }, onUnknown);
    if (section[0] === 3)
      return inTag(section[1], section[2].map((item) => inTag('li', inline(item))).join(''));
    const [name = 'unknown', card = {}] = cards[section[1]] ?? [];
    return cardHtml(name, card, onUnknown);
  });
  return blocks.join('');
}

/** By the bits of a text's `format`, from the lowest. */
const FORMATS = ['strong', 'em', 's', 'u', 'code', 'sub', 'sup'];
const LEXICAL_TAGS = new Map([
  ['paragraph', 'p'],
  ['quote', 'blockquote'],
  ['aside', 'blockquote'],
  ['listitem', 'li'],
]);
const MAX_DEPTH = 100;

/** Undefined if it cannot be read. */
export function htmlOfLexical(json: unknown, onUnknown: OnUnknown): string | undefined {
  function htmlOf(node: Loose, depth: number): string {
    const type = string(node.type).replace(/^extended-/, '');
    if (type === 'linebreak') return '<br>';
    if (type === 'text' || type === 'tab') {
      const formats = FORMATS.filter((_, bit) => Number(node.format) & (1 << bit));
      return formats.reduce((html, tag) => inTag(tag, html), escaped(string(node.text)));
    }
    if (!node.children || depth > MAX_DEPTH) return cardHtml(type, node, onUnknown);
    const inside = list(node.children)
      .map((child) => htmlOf(child, depth + 1))
      .join('');
    if (type.endsWith('link')) return `<a href="${escaped(string(node.url))}">${inside}</a>`;
    return inTag(LEXICAL_TAGS.get(type) ?? (string(node.tag) || 'div'), inside);
  }
  const document = fromJson(z.object({ root: z.looseObject({}) }), json);
  return document && htmlOf(document.root, 0);
}
