import { lift, setBlockType, wrapIn } from 'prosemirror-commands';
import { Fragment, type Mark, type MarkType, type Node, type NodeType } from 'prosemirror-model';
import { liftListItem, wrapInList } from 'prosemirror-schema-list';
import { Selection, TextSelection, type Command, type EditorState } from 'prosemirror-state';
import type { EditorView } from 'prosemirror-view';
import { isList, marks, nodes, paragraphOf, schema } from '../document/schema.ts';

/** Once blocks are put in above an empty paragraph that was clicked, Chrome types at the top. */
export function renewCaret(view: EditorView): void {
  if (!view.hasFocus() || view.state.selection.$from.parent.content.size > 0) return;
  getSelection()?.collapse(view.dom, 0);
  view.focus();
}

/** Does it, and puts the caret back in the text. */
export function run(view: EditorView, command: Command): boolean {
  const isDone = command(view.state, view.dispatch, view);
  view.focus();
  renewCaret(view);
  return isDone;
}

export function hasMark({ selection, storedMarks, doc }: EditorState, type: MarkType): boolean {
  const { empty, from, to, $from } = selection;
  return empty ? !!type.isInSet(storedMarks ?? $from.marks()) : doc.rangeHasMark(from, to, type);
}

/** The innermost block around the caret that passes the test. */
export function around(
  { selection: { $from } }: EditorState,
  test: (node: Node) => boolean,
): { node: Node; at: number } | undefined {
  for (let depth = $from.depth; depth > 0; depth--)
    if (test($from.node(depth))) return { node: $from.node(depth), at: $from.before(depth) };
  return undefined;
}

export const isIn = (state: EditorState, type: NodeType): boolean =>
  !!around(state, (node) => node.type === type);

/** A new subhead ranks with the text's main ones. */
export const toggleSubhead: Command = (state, dispatch) => {
  if (isIn(state, nodes.heading)) return setBlockType(nodes.paragraph)(state, dispatch);
  const levels = state.doc.children.flatMap(({ attrs }) => attrs.level ?? []);
  const level = levels.length > 0 ? Math.min(...levels) : 2;
  return setBlockType(nodes.heading, { level })(state, dispatch);
};

export const toggleQuote: Command = (state, dispatch) =>
  (isIn(state, nodes.blockquote) ? lift : wrapIn(nodes.blockquote))(state, dispatch);

export const toggleList =
  (type: NodeType): Command =>
  (state, dispatch) => {
    const list = around(state, isList);
    if (!list) return wrapInList(type)(state, dispatch);
    if (list.node.type === type) return liftListItem(nodes.list_item)(state, dispatch);
    dispatch?.(state.tr.setNodeMarkup(list.at, type, list.node.attrs));
    return true;
  };

/** After the block that the caret is in, so that no sentence is split, or in place of an empty one. */
export const insertBlocks =
  (blocks: Node[]): Command =>
  ({ selection: { $to }, tr }, dispatch) => {
    const end = $to.depth > 0 ? $to.after(1) : $to.pos;
    const isEmpty = $to.depth === 1 && $to.parent.content.size === 0;
    const start = isEmpty ? $to.before(1) : end;
    const after = start + Fragment.from(blocks).size;
    tr.replaceWith(start, end, blocks);
    if (isEmpty || tr.doc.nodeAt(after)?.type !== nodes.paragraph)
      tr.insert(after, nodes.paragraph.create());
    const caret = blocks[0]?.type === nodes.table ? start : after;
    dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(caret))).scrollIntoView());
    return true;
  };

export function quoteOf(words: string, speaker: string): Node {
  const paragraphs = words.trim().split(/\n\s*\n/);
  if (speaker.trim()) paragraphs.push(`— ${speaker.trim()}`);
  return nodes.blockquote.create(null, paragraphs.map(paragraphOf));
}

export function emptyTable(): Node {
  const row = (type: NodeType): Node => {
    const cell = (): Node => type.create(null, nodes.paragraph.create());
    return nodes.table_row.create(null, [cell(), cell(), cell()]);
  };
  return nodes.table.create(
    null,
    [nodes.table_header, nodes.table_cell, nodes.table_cell].map(row),
  );
}

/** The whole of the link that holds the selection. */
export function linkAt({
  selection,
}: EditorState): { from: number; to: number; link: Mark } | null {
  const { $from, empty } = selection;
  const link = marks.link.isInSet(empty ? $from.marks() : ($from.nodeAfter?.marks ?? []));
  if (!link) return null;
  const has = (index: number): boolean => link.isInSet($from.parent.maybeChild(index)?.marks ?? []);
  let [first, end] = [$from.index(), $from.index()];
  while (has(first - 1)) first--;
  while (has(end)) end++;
  const [from, to] = [$from.posAtIndex(first), $from.posAtIndex(end)];
  return selection.to <= to ? { from, to, link } : null;
}

/** Links the selected words, or the link at the caret, or else adds `words`. */
export const setLink =
  (href: string, words: string): Command =>
  (state, dispatch) => {
    const { tr } = state;
    const link = marks.link.create({ href });
    const { from, to } = linkAt(state) ?? state.selection;
    if (from < to && state.selection.$from.parent.inlineContent) {
      tr.addMark(from, to, link).setSelection(TextSelection.near(tr.doc.resolve(to), -1));
    } else {
      const text = schema.text(words, link.addToSet(state.selection.$from.marks()));
      if (!state.selection.$from.parent.inlineContent)
        return insertBlocks([nodes.paragraph.create(null, text)])(state, dispatch);
      tr.replaceSelectionWith(text, false);
    }
    dispatch?.(tr.scrollIntoView());
    return true;
  };

export const removeLink: Command = (state, dispatch) => {
  const found = linkAt(state);
  if (found) dispatch?.(state.tr.removeMark(found.from, found.to, marks.link));
  return found !== null;
};
