import { Fragment, Slice, type Node, type ResolvedPos } from 'prosemirror-model';
import { readText } from '../document/read.ts';
import { nodes, paragraphOf } from '../document/schema.ts';
import { fitted, spacedAs } from './fit.ts';

/** What only Markdown has. An indent, a lone asterisk or a row of dashes is no sign of it. */
const INLINE_SIGNS = /\[[^[\]\n]*\]\([^()\s]|(^|[\s(])(\*\*?|__?|~~|`)[^\s*_][^\n]{0,500}?\2(?!\w)/;
const LINE_SIGNS = /^(#{1,6} |> |```|\[\[.*\]\]\s*$)/m;
const LINES_SIGNS = /^ *([-*+]|\d+[.)]) .*\n+ *([-*+]|\d+[.)]) |^\|? ?:?-+:? ?\|/m;

function literalBlocks(text: string): Node[] {
  // Without blank lines, each line was a paragraph where it came from.
  return text.split(/\n\s*\n/.test(text.trim()) ? /\n\s*\n/ : /\n+/).map(paragraphOf);
}

function markdownBlocks(text: string): Node[] {
  const { doc, spans } = readText(text);
  const blocks = doc.children.slice(0, spans.length);
  const [only] = blocks;
  if (blocks.length > 1 || only?.type !== nodes.paragraph) return blocks;
  return [only.copy(spacedAs(text, only.content))];
}

/** Plain text that is plainly Markdown is formatted, unless it was pasted with Shift. */
export function readPastedText(pasted: string, $at: ResolvedPos, isLiteral: boolean): Slice {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/^\n+|\n+$/g, '');
  const isMarkdown = [INLINE_SIGNS, LINE_SIGNS, LINES_SIGNS].some((signs) => signs.test(text));
  if (isMarkdown && !isLiteral)
    return fitted(Slice.maxOpen(Fragment.from(markdownBlocks(text))), $at);
  const blocks = literalBlocks(text).map((block) =>
    block.copy(Fragment.from(block.children.map((words) => words.mark($at.marks())))),
  );
  return fitted(Slice.maxOpen(Fragment.from(blocks)), $at);
}
