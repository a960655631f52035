import { Fragment, Slice, type Node, type ResolvedPos } from 'prosemirror-model';
import { cellAround } from 'prosemirror-tables';
import { nodes, schema } from '../document/schema.ts';

/** A cell holds one line. Left as they are, paragraphs would overwrite the cells beside it. */
function intoCell(slice: Slice): Slice {
  const words: Node[] = [];
  let isOnlyWords = true;
  slice.content.descendants((node) => {
    if (node.type.spec.tableRole || (node.isBlock && node.isLeaf)) isOnlyWords = false;
    if (node.isTextblock && words.length > 0) words.push(schema.text(' '));
    if (node.isInline) words.push(node);
  });
  return isOnlyWords ? new Slice(Fragment.from(words), 0, 0) : slice;
}

/** Shapes what was pasted for the place where it goes. */
export function fitted(slice: Slice, $at?: ResolvedPos): Slice {
  if ($at && cellAround($at)) return intoCell(slice);
  const { content, openStart } = slice;
  if (!content.lastChild?.isBlock || !content.lastChild.isLeaf) return slice;
  // A last card or picture would be left selected, and the next keystroke would replace it.
  return new Slice(content.addToEnd(nodes.paragraph.create()), openStart, 1);
}

/** Words pasted into a sentence keep the spaces around them, which a parser drops. */
export function spacedAs(pasted: string, words: Fragment): Fragment {
  const read = words.textBetween(0, words.size);
  const space = (edge: RegExp): Fragment =>
    Fragment.from(edge.test(pasted) && !edge.test(read) ? schema.text(' ') : null);
  return space(/^ \S/).append(words).append(space(/\S $/));
}
