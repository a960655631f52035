import atSign from 'lucide-static/icons/at-sign.svg?raw';
import bold from 'lucide-static/icons/bold.svg?raw';
import heading from 'lucide-static/icons/heading.svg?raw';
import image from 'lucide-static/icons/image.svg?raw';
import italic from 'lucide-static/icons/italic.svg?raw';
import link from 'lucide-static/icons/link.svg?raw';
import listOrdered from 'lucide-static/icons/list-ordered.svg?raw';
import list from 'lucide-static/icons/list.svg?raw';
import panelTop from 'lucide-static/icons/panel-top.svg?raw';
import quote from 'lucide-static/icons/quote.svg?raw';
import redoIcon from 'lucide-static/icons/redo-2.svg?raw';
import play from 'lucide-static/icons/square-play.svg?raw';
import table from 'lucide-static/icons/table.svg?raw';
import undoIcon from 'lucide-static/icons/undo-2.svg?raw';
import { toggleMark } from 'prosemirror-commands';
import { redo, undo } from 'prosemirror-history';
import type { MarkType, NodeType } from 'prosemirror-model';
import type { Command, EditorState } from 'prosemirror-state';
import type { ReactNode } from 'react';
import { isList, marks, nodes } from '../document/schema.ts';
import { CardPanel } from './CardPanel.tsx';
import {
  around,
  emptyTable,
  hasMark,
  insertBlocks,
  isIn,
  linkAt,
  toggleList,
  toggleQuote,
  toggleSubhead,
} from './commands.ts';
import {
  LinkPanel,
  PicturePanel,
  PlayerPanel,
  QuotePanel,
  VideoPanel,
  type PanelProps,
} from './panels.tsx';

export interface Tool {
  name: string;
  icon: string;
  /** What it does. Where that cannot be done, the tool opens its panel, or else is disabled. */
  command?: Command;
  Panel?: (props: PanelProps) => ReactNode;
  isOn?: (state: EditorState) => boolean;
}

const style = (type: MarkType): Partial<Tool> => ({
  command: toggleMark(type),
  isOn: (state) => hasMark(state, type),
});

const listing = (type: NodeType): Partial<Tool> => ({
  command: toggleList(type),
  isOn: (state) => around(state, isList)?.node.type === type,
});

const isInQuote = (state: EditorState): boolean => isIn(state, nodes.blockquote);

/** A phone shows these, and the others on request. */
export const MAIN_TOOLS: Tool[] = [
  { name: 'Bold', icon: bold, ...style(marks.strong) },
  { name: 'Italic', icon: italic, ...style(marks.em) },
  { name: 'Link', icon: link, Panel: LinkPanel, isOn: (state) => linkAt(state) !== null },
  {
    name: 'Subhead',
    icon: heading,
    command: toggleSubhead,
    isOn: (state) => isIn(state, nodes.heading),
  },
  {
    name: 'Quote',
    icon: quote,
    command: (state, dispatch) =>
      (!state.selection.empty || isInQuote(state)) && toggleQuote(state, dispatch),
    Panel: QuotePanel,
    isOn: isInQuote,
  },
  { name: 'Picture', icon: image, Panel: PicturePanel },
];

export const OTHER_TOOLS: Tool[] = [
  { name: 'Player', icon: atSign, Panel: PlayerPanel },
  { name: 'Card', icon: panelTop, Panel: CardPanel },
  { name: 'Video', icon: play, Panel: VideoPanel },
  {
    name: 'Table',
    icon: table,
    command: (state, dispatch) => !dispatch || insertBlocks([emptyTable()])(state, dispatch),
  },
  { name: 'Bullets', icon: list, ...listing(nodes.bullet_list) },
  { name: 'Numbers', icon: listOrdered, ...listing(nodes.ordered_list) },
  { name: 'Undo', icon: undoIcon, command: undo },
  { name: 'Redo', icon: redoIcon, command: redo },
];
