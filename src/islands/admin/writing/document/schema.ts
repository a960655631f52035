import { Schema, type Attrs, type Node, type NodeSpec } from 'prosemirror-model';
import { bulletList, listItem, orderedList } from 'prosemirror-schema-list';
import { tableNodes } from 'prosemirror-tables';
import { readMark } from '../../../../api/writing/marks.ts';
import { markdown } from '../../../../api/writing/parse.ts';

/* All that the editor can hold. Its parse rules also decide what a paste keeps. */

const isTight = { default: true };

const blocks = {
  doc: { content: '(block | raw)+' },
  paragraph: {
    group: 'block',
    content: 'inline*',
    parseDOM: [{ tag: 'p' }],
    toDOM: () => ['p', 0],
  },
  heading: {
    group: 'block',
    content: '(text | image)*',
    attrs: { level: { default: 2 } },
    defining: true,
    parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({
      tag: `h${level}`,
      getAttrs: ({ dataset }) => ({
        level: /^[1-6]$/.test(dataset.level ?? '') ? Number(dataset.level) : level,
      }),
    })),
    // Pages rank subheads among themselves, whatever their levels.
    toDOM: ({ attrs }) => ['h2', { 'data-level': attrs.level }, 0],
  },
  blockquote: {
    group: 'block',
    content: 'block+',
    defining: true,
    parseDOM: [{ tag: 'blockquote' }],
    toDOM: () => ['blockquote', 0],
  },
  bullet_list: { ...bulletList, group: 'block', content: 'list_item+', attrs: { isTight } },
  ordered_list: {
    ...orderedList,
    group: 'block',
    content: 'list_item+',
    attrs: { order: { default: 1 }, isTight },
  },
  list_item: { ...listItem, content: 'paragraph block*' },
  code_block: {
    group: 'block',
    content: 'text*',
    marks: '',
    code: true,
    defining: true,
    attrs: { language: { default: '' } },
    parseDOM: [{ tag: 'pre', preserveWhitespace: 'full' }],
    toDOM: () => ['pre', ['code', 0]],
  },
  rule: { group: 'block', parseDOM: [{ tag: 'hr' }], toDOM: () => ['hr'] },
  /** A card or a picture, as its line in the text. */
  placed: {
    group: 'block',
    atom: true,
    attrs: { line: {} },
    leafText: ({ attrs }) => attrs.line,
    parseDOM: [
      {
        tag: 'div[data-line]',
        getAttrs: ({ dataset: { line = '' } }) => readMark(line) !== null && { line },
      },
    ],
    toDOM: ({ attrs }) => ['div', { 'data-line': attrs.line }],
  },
  /** Holds a picture's place until it is stored. It is no part of the text. */
  upload: {
    group: 'block',
    atom: true,
    attrs: { file: {}, caption: { default: '' }, credit: { default: '' } },
    toDOM: () => ['div'],
  },
  /** Markdown that nothing above can hold, edited as it is written. */
  raw: {
    content: 'text*',
    marks: '',
    code: true,
    defining: true,
    isolating: true,
    parseDOM: [{ tag: 'pre.raw-markdown', priority: 60, preserveWhitespace: 'full' }],
    toDOM: () => ['pre', { class: 'raw-markdown' }, 0],
  },
} satisfies Record<string, NodeSpec>;

const inlines = {
  text: { group: 'inline' },
  line_break: {
    group: 'inline',
    inline: true,
    selectable: false,
    leafText: () => '\n',
    parseDOM: [{ tag: 'br' }],
    toDOM: () => ['br'],
  },
  /** A picture on another site. As on a page, it is named and never loaded. */
  image: {
    group: 'inline',
    inline: true,
    attrs: { src: {}, alt: { default: '' }, title: { default: '' } },
    parseDOM: [
      {
        tag: 'span[data-picture]',
        getAttrs: ({ dataset: { picture = '', alt = '' } }) =>
          markdown.validateLink(picture) && { src: picture, alt },
      },
    ],
    toDOM: ({ attrs: { src, alt } }) => [
      'span',
      { class: 'link', title: src, 'data-picture': src, 'data-alt': alt },
      alt ? `Picture: ${alt}` : 'Picture',
    ],
  },
} satisfies Record<string, NodeSpec>;

const tables = tableNodes({
  tableGroup: 'block',
  cellContent: 'paragraph',
  cellAttributes: { align: { default: '' } },
});

const BOLD = /^(bold(er)?|[6-9]\d\d)$/;

export const schema = new Schema({
  nodes: { ...blocks, ...tables, ...inlines },
  marks: {
    link: {
      // A bare link is an address in the text, and leads wherever that comes to say.
      attrs: { href: {}, title: { default: '' }, isBare: { default: false } },
      inclusive: false,
      parseDOM: [
        {
          tag: 'a[data-address]',
          getAttrs: ({ dataset: { address = '' }, title, textContent }): Attrs | false =>
            markdown.validateLink(address) && {
              href: address,
              title,
              isBare: textContent === address,
            },
        },
      ],
      toDOM: ({ attrs: { href, title } }) => [
        'a',
        { href, title: title || null, 'data-address': href },
      ],
    },
    strong: {
      parseDOM: [
        // Google Docs wraps all that is copied in a <b> that is not bold.
        ...['strong', 'b'].map((tag) => ({
          tag,
          getAttrs: ({ style }: HTMLElement) => style.fontWeight !== 'normal' && null,
        })),
        { style: 'font-weight', getAttrs: (weight) => BOLD.test(weight) && null },
        { style: 'font-weight=400', clearMark: ({ type }) => type.name === 'strong' },
      ],
      toDOM: () => ['strong'],
    },
    em: {
      parseDOM: [
        { tag: 'em' },
        { tag: 'i' },
        { style: 'font-style=italic' },
        { style: 'font-style=normal', clearMark: ({ type }) => type.name === 'em' },
      ],
      toDOM: () => ['em'],
    },
    s: {
      parseDOM: [
        { tag: 's' },
        { tag: 'del' },
        { tag: 'strike' },
        { style: 'text-decoration-line=line-through' },
      ],
      toDOM: () => ['s'],
    },
    code: { code: true, inclusive: false, parseDOM: [{ tag: 'code' }], toDOM: () => ['code'] },
  },
});

export const { nodes, marks } = schema;

export const isList = ({ type }: Node): boolean =>
  type === nodes.bullet_list || type === nodes.ordered_list;

/** Each line is literal text, with a break before the next. */
export function paragraphOf(words: string): Node {
  const lines = words.split('\n').map((line) => (line ? [schema.text(line)] : []));
  return nodes.paragraph.create(
    null,
    lines.flatMap((line, index) => (index > 0 ? [nodes.line_break.create(), ...line] : line)),
  );
}
