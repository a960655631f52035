import type { Node, Slice } from 'prosemirror-model';
import { Plugin, TextSelection } from 'prosemirror-state';
import type { EditorView } from 'prosemirror-view';
import { marks, nodes } from '../document/schema.ts';
import { insertBlocks, run } from '../rich/commands.ts';
import { webAddress } from './addresses.ts';
import { PasteParser, withStylesAside } from './html.ts';
import { readPastedText } from './text.ts';

/** Word and Excel add a picture of the copied words, which is not what the owner meant. */
function filesOf(data: DataTransfer | null, slice: Slice): Node[] {
  const hasWords =
    data?.types.includes('text/html') && slice.content.textBetween(0, slice.content.size).trim();
  return hasWords ? [] : [...(data?.files ?? [])].map((file) => nodes.upload.create({ file }));
}

/** An address pasted over words links them. */
function linksSelection(view: EditorView, pasted: string): boolean {
  const { selection, tr } = view.state;
  const { $from, $to } = selection;
  const href = !/\s/.test(pasted) && webAddress(pasted);
  if (!href || selection.empty || !$from.parent.inlineContent || !$from.sameParent($to))
    return false;
  if ($from.parent.type.spec.code || webAddress(tr.doc.textBetween($from.pos, $to.pos)))
    return false;
  view.dispatch(tr.addMark($from.pos, $to.pos, marks.link.create({ href })));
  return true;
}

/** `onLostPictures` hears, at each paste, how many pictures did not come with it. */
export function pasting(onLostPictures: (count: number) => void): Plugin {
  function place(view: EditorView, files: Node[]): boolean {
    if (files.length === 0) return false;
    onLostPictures(0);
    return run(view, insertBlocks(files));
  }
  return new Plugin({
    props: {
      transformPastedHTML: withStylesAside,
      clipboardParser: new PasteParser(onLostPictures),
      clipboardTextParser: readPastedText,
      handlePaste: (view, { clipboardData }, slice) =>
        place(view, filesOf(clipboardData, slice)) ||
        linksSelection(view, clipboardData?.getData('text/plain').trim() ?? ''),
      handleDrop(view, { dataTransfer, clientX: left, clientY: top }, slice) {
        const files = view.dragging ? [] : filesOf(dataTransfer, slice);
        const at = view.posAtCoords({ left, top });
        const { tr, doc } = view.state;
        if (files.length > 0 && at)
          view.dispatch(tr.setSelection(TextSelection.near(doc.resolve(at.pos))));
        return place(view, files);
      },
    },
  });
}
