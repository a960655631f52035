import { baseKeymap, chainCommands, exitCode, toggleMark } from 'prosemirror-commands';
import { redo, undo } from 'prosemirror-history';
import { undoInputRule } from 'prosemirror-inputrules';
import { keymap } from 'prosemirror-keymap';
import { liftListItem, sinkListItem, splitListItem } from 'prosemirror-schema-list';
import type { Command, Plugin } from 'prosemirror-state';
import { addRowAfter, goToNextCell, isInTable } from 'prosemirror-tables';
import { marks, nodes } from '../document/schema.ts';
import { toggleList, toggleQuote, toggleSubhead } from './commands.ts';

const lineBreak: Command = (state, dispatch) => {
  if (state.selection.$from.parent.type !== nodes.paragraph) return false;
  dispatch?.(state.tr.replaceSelectionWith(nodes.line_break.create()).scrollIntoView());
  return true;
};

/** A phone has no Tab, so Enter also moves through a table, and adds a row at its end. */
const nextCell: Command = (state, dispatch, view) => {
  if (!isInTable(state) || !view) return false;
  if (!goToNextCell(1)(state)) addRowAfter(state, dispatch);
  return goToNextCell(1)(view.state, dispatch);
};

export function keys(askForLink: () => void): Plugin[] {
  return [
    keymap({
      'Mod-b': toggleMark(marks.strong),
      'Mod-i': toggleMark(marks.em),
      'Mod-Shift-x': toggleMark(marks.s),
      'Mod-k': () => (askForLink(), true),
      'Mod-Alt-2': toggleSubhead,
      'Mod-Shift-7': toggleList(nodes.ordered_list),
      'Mod-Shift-8': toggleList(nodes.bullet_list),
      'Mod-Shift-9': toggleQuote,
      'Mod-z': undo,
      'Mod-Shift-z': redo,
      'Mod-y': redo,
      Backspace: undoInputRule,
      Enter: chainCommands(nextCell, splitListItem(nodes.list_item)),
      'Shift-Enter': chainCommands(nextCell, exitCode, lineBreak, () => true),
      Tab: chainCommands(goToNextCell(1), sinkListItem(nodes.list_item)),
      'Shift-Tab': chainCommands(goToNextCell(-1), liftListItem(nodes.list_item)),
    }),
    keymap(baseKeymap),
  ];
}
