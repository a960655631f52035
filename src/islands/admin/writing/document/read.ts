import { Fragment, Mark, type Attrs, type Node, type NodeType } from 'prosemirror-model';
import { markdown, wordsOf, type Token } from '../../../../api/writing/parse.ts';
import { marks, nodes, schema } from './schema.ts';

/** A text as the editor holds it, with where in the text each of its blocks came from. */
export interface Reading {
  text: string;
  doc: Node;
  /** In the order of the document's blocks. */
  spans: { from: number; to: number }[];
}

const attribute = (token: Token, name: string): string => String(token.attrGet(name) ?? '');
const literal = (text: string): Node[] => (text ? [schema.text(text)] : []);

function markOf(token: Token): Mark | undefined {
  if (token.type !== 'link_open') return schema.marks[token.tag]?.create();
  const [href, title] = [attribute(token, 'href'), attribute(token, 'title')];
  return marks.link.create({ href, title, isBare: token.info === 'auto' });
}

function leafOf(token: Token): Node[] | null {
  const { type, content, children } = token;
  if (type === 'text') return literal(content);
  if (type === 'code_inline') return [schema.text(content, [marks.code.create()])];
  if (type === 'softbreak' || type === 'hardbreak') return [nodes.line_break.create()];
  if (type !== 'image') return null;
  const [src, title] = [attribute(token, 'src'), attribute(token, 'title')];
  return [nodes.image.create({ src, title, alt: wordsOf(children) })];
}

/** Null if the editor cannot hold it. */
export function readInline(tokens: Token[]): Node[] | null {
  const found: Node[] = [];
  const open: Mark[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.nesting > 0) {
      const mark = markOf(token);
      if (!mark || tokens[index + 1]?.type === 'link_close') return null;
      open.push(mark);
    } else if (token.nesting < 0) open.pop();
    else {
      const leaves = leafOf(token);
      if (!leaves) return null;
      for (const leaf of leaves)
        found.push(leaf.mark(open.reduce((set, mark) => mark.addToSet(set), leaf.marks)));
    }
  }
  return found;
}

interface Branch {
  token: Token;
  children: Branch[];
}

function treeOf(tokens: Token[]): Branch[] {
  const top: Branch[] = [];
  const open = [top];
  for (const token of tokens) {
    const branch = { token, children: [] };
    if (token.nesting < 0) open.pop();
    else open.at(-1)?.push(branch);
    if (token.nesting > 0) open.push(branch.children);
  }
  return top;
}

function made(type: NodeType, attrs: Attrs | null, content: Node[]): Node[] | null {
  const node = type.createAndFill(attrs, Fragment.from(content), Mark.none);
  return node && [node];
}

function readBranch({ token, children }: Branch): Node[] | null {
  const parts = children.map(readBranch);
  if (parts.includes(null)) return null;
  const content = parts.flatMap((part) => part ?? []);
  const isTight = !children.some((item) =>
    item.children.some(({ token }) => token.type === 'paragraph_open' && !token.hidden),
  );
  switch (token.type) {
    case 'inline':
      return readInline(token.children ?? []);
    case 'paragraph_open':
      return made(nodes.paragraph, null, content);
    case 'heading_open':
      return made(nodes.heading, { level: Number(token.tag.slice(1)) }, content);
    case 'blockquote_open':
      return made(nodes.blockquote, null, content);
    case 'bullet_list_open':
      return made(nodes.bullet_list, { isTight }, content);
    case 'ordered_list_open':
      return made(nodes.ordered_list, { isTight, order: token.attrGet('start') ?? 1 }, content);
    case 'list_item_open':
      return made(nodes.list_item, null, content);
    case 'fence':
    case 'code_block':
      return made(
        nodes.code_block,
        { language: token.info.trim() },
        literal(token.content.replace(/\n$/, '')),
      );
    case 'hr':
      return [nodes.rule.create()];
    case 'mark':
      return [nodes.placed.create({ line: token.info.trim() })];
    case 'table_open':
      return made(nodes.table, null, content);
    case 'thead_open':
    case 'tbody_open':
      return content;
    case 'tr_open':
      return made(nodes.table_row, null, content);
    case 'th_open':
    case 'td_open':
      return made(
        token.tag === 'th' ? nodes.table_header : nodes.table_cell,
        { align: attribute(token, 'style').replace('text-align:', '') },
        [nodes.paragraph.create(null, content)],
      );
    default:
      return null;
  }
}

/** A link's definition inside a list or a quote leaves no token, so rewriting would drop it. */
function definesLinks(source: string): boolean {
  const found = {};
  if (source.includes(']:')) markdown.parse(source, found);
  return 'references' in found;
}

/** Reads with the pages' own parser, so that the editor and a page never disagree. */
export function readText(text: string): Reading {
  const lineEnds = [...text.matchAll(/\r\n?|\n/g)];
  const starts = [0, ...lineEnds.map((end) => end.index + end[0].length)];
  const endOf = (line: number): number => lineEnds[line]?.index ?? text.length;
  const isBlank = (line: number): boolean => /^[ \t]*$/.test(text.slice(starts[line], endOf(line)));
  const blocks: Node[] = [];
  const spans: Reading['spans'] = [];

  function add(first: number, end: number, node?: Node): void {
    while (first < end && isBlank(first)) first++;
    while (first < end && isBlank(end - 1)) end--;
    if (first >= end) return;
    const [from, to] = [starts[first] ?? 0, endOf(end - 1)];
    const source = text.slice(from, to);
    blocks.push(node && !definesLinks(source) ? node : nodes.raw.create(null, literal(source)));
    spans.push({ from, to });
  }

  let line = 0;
  for (const branch of treeOf(markdown.parse(text, {}))) {
    const [first = line, end = line] = branch.token.map ?? [];
    add(line, first);
    add(first, end, readBranch(branch)?.[0]);
    line = end;
  }
  add(line, starts.length);
  // There must be somewhere to type after a card or a table.
  if (blocks.at(-1)?.type !== nodes.paragraph) blocks.push(nodes.paragraph.create());
  return { text, doc: nodes.doc.create(null, blocks), spans };
}
