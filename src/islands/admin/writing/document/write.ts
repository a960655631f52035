import type { Node } from 'prosemirror-model';
import { TableMap } from 'prosemirror-tables';
import type { Reading } from './read.ts';
import { isList, nodes } from './schema.ts';
import { fenceFor, writeParagraph, writeWords } from './write-inline.ts';

interface Written {
  node: Node;
  text: string;
}

const ALIGNED: Record<string, string> = { left: ':--', center: ':-:', right: '--:' };

function writeTable(table: Node): string {
  const { width, height, map } = TableMap.get(table);
  const row = (cell: (column: number) => string): string =>
    `| ${Array.from({ length: width }, (_, column) => cell(column)).join(' | ')} |`;
  const cellAt = (index: number): Node | null => {
    // A merged cell fills several places, and its words go in the first.
    const at = map[index];
    return at && at !== map[index - 1] && at !== map[index - width] ? table.nodeAt(at) : null;
  };
  const rows = Array.from({ length: height }, (_, line) =>
    row((column) => {
      const words = cellAt(line * width + column)?.firstChild;
      return words ? writeWords(words).replaceAll('|', '\\|') : '';
    }),
  );
  rows.splice(
    1,
    0,
    row((column) => ALIGNED[cellAt(column)?.attrs.align] ?? '---'),
  );
  return rows.join('\n');
}

/** The sign that starts each item, if this Markdown is a list. */
const markerOf = (text = ''): string | undefined =>
  /^ {0,3}(?:\d+[.)]|[-*+])(?=\s|$)/.exec(text)?.[0].at(-1);

function writeList(list: Node, neighbours: string[]): string {
  const { order, isTight } = list.attrs;
  const isNumbered = list.type === nodes.ordered_list;
  const signs = isNumbered ? ['.', ')'] : ['-', '*', '+'];
  // With the same marker, two lists in a row would become one.
  const marker = signs.find((sign) => !neighbours.map(markerOf).includes(sign)) ?? signs[0];
  const first = Number.isInteger(order) && order >= 0 ? order : 1;
  return list.children
    .map((item) => writeBlocks(item, isTight))
    .filter(Boolean)
    .map((text, index) => {
      const lead = `${isNumbered ? first + index : ''}${marker} `;
      return lead + text.replace(/\n(?=[^\n])/g, `\n${' '.repeat(lead.length)}`);
    })
    .join(isTight ? '\n' : '\n\n');
}

/** Empty for a block with nothing in it. */
function writeBlock(node: Node, neighbours: string[] = []): string {
  const { type, attrs, textContent } = node;
  if (isList(node)) return writeList(node, neighbours);
  switch (type) {
    case nodes.paragraph:
      return writeParagraph(node);
    case nodes.heading: {
      const words = writeWords(node).replace(/#$/, '\\#');
      return words && `${'#'.repeat(attrs.level)} ${words}`;
    }
    case nodes.blockquote: {
      const lines = writeBlocks(node).split('\n');
      return lines[0] ? lines.map((line) => (line ? `> ${line}` : '>')).join('\n') : '';
    }
    case nodes.code_block: {
      const fence = fenceFor(textContent, 3);
      return `${fence}${attrs.language.replaceAll('`', '')}\n${textContent && `${textContent}\n`}${fence}`;
    }
    case nodes.table:
      return writeTable(node);
    // Dashes would underline a paragraph, or run into a list's marker.
    case nodes.rule:
      return '___';
    case nodes.placed:
      return attrs.line;
    default:
      return textContent;
  }
}

/** Whether the second block is still its own with no blank line before it. */
function canFollow({ node: first }: Written, { node: second, text }: Written): boolean {
  if (first.isLeaf || first.type === nodes.heading || first.type === nodes.code_block) return true;
  if (second.type === nodes.ordered_list)
    return /^1\D/.test(text) || first.type !== nodes.paragraph;
  if (second.type === nodes.blockquote) return first.type !== nodes.blockquote;
  return second.type !== nodes.paragraph && second.type !== nodes.table;
}

function writeBlocks(parent: Node, isTight = false): string {
  let text = '';
  let before: Written | undefined;
  for (const node of parent.children) {
    const block: Written = { node, text: writeBlock(node, [before?.text ?? '']) };
    if (!block.text) continue;
    if (before) text += isTight && canFollow(before, block) ? '\n' : '\n\n';
    text += block.text;
    before = block;
  }
  return text;
}

const writtenAlone = new WeakMap<Node, string>();

/** A keystroke changes one block, so the others are not worked out again. */
function writeAlone(node: Node): string {
  const text = writtenAlone.get(node) ?? writeBlock(node);
  writtenAlone.set(node, text);
  return text;
}

/** For each block, which of the blocks that were read it still is. An undone edit leaves a twin. */
function originsOf(doc: Node, { doc: read, spans }: Reading): (number | undefined)[] {
  const originals = read.children.slice(0, spans.length);
  const places = new Map(originals.map((node, index) => [node, index]));
  const present = new Set(doc.children);
  const missing = new Set(originals.filter((node) => !present.has(node)));
  return doc.children.map((node) => {
    if (places.has(node)) return places.get(node);
    const twin = [...missing].find((other) => other.nodeSize === node.nodeSize && other.eq(node));
    return twin && missing.delete(twin) ? places.get(twin) : undefined;
  });
}

/** Whether two blocks would be read as one, even with a blank line between them. */
function runTogether(first: Written, second: Written): boolean {
  if (/^\s/.test(second.text) && (isList(first.node) || first.node.type.spec.code)) return true;
  return markerOf(first.text) !== undefined && markerOf(first.text) === markerOf(second.text);
}

interface Block extends Written {
  /** Its place among the blocks that were read, for as long as it keeps their source. */
  origin?: number;
}

function blocksOf(doc: Node, reading: Reading): Block[] {
  const origins = originsOf(doc, reading);
  return doc.children
    .map((node, index): Block => {
      const origin = origins[index] ?? -1;
      const span = reading.spans[origin];
      if (!span) return { node, text: writeAlone(node) };
      return { node, origin, text: reading.text.slice(span.from, span.to) };
    })
    .filter(({ text }) => text);
}

/** The document as Markdown. A block that has not changed since the reading keeps its own source. */
export function writeText(doc: Node, reading: Reading): string {
  const { text: source, spans } = reading;
  if (doc.eq(reading.doc)) return source;
  const blocks = blocksOf(doc, reading);
  const last = spans.length - 1;
  const wereNeighbours = (first: Block, second: Block): boolean =>
    first.origin !== undefined && second.origin === first.origin + 1;
  const clash = (first?: Block, second?: Block): boolean =>
    !!first && !!second && !wereNeighbours(first, second) && runTogether(first, second);

  for (const [index, block] of blocks.entries()) {
    const { node, origin } = block;
    const [before, after] = [blocks[index - 1], blocks[index + 1]];
    // A raw block can be written in no other way, so its neighbour gives way.
    const raw = after?.node.type === nodes.raw ? after : undefined;
    // The last block may have been code whose fence was never closed.
    const mayBeOpen = origin === last && node.type === nodes.code_block;
    if (clash(before, block) || clash(block, raw) || (mayBeOpen && after))
      blocks[index] = { node, text: writeBlock(node, [before?.text ?? '', raw?.text ?? '']) };
  }

  const parts = blocks.map((block, index) => {
    const [before, { origin = -1 }] = [blocks[index - 1], block];
    const keepsGap = before ? wereNeighbours(before, block) : origin === 0;
    if (keepsGap) return source.slice(spans[origin - 1]?.to ?? 0, spans[origin]?.to);
    return before ? `\n\n${block.text}` : block.text;
  });
  return parts.join('') + (blocks.at(-1)?.origin === last ? source.slice(spans[last]?.to) : '');
}
