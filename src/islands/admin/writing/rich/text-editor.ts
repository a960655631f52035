import { atom, type ReadableAtom } from 'nanostores';
import { dropCursor } from 'prosemirror-dropcursor';
import { gapCursor } from 'prosemirror-gapcursor';
import { closeHistory, history } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import { EditorState, Plugin, Selection, type Transaction } from 'prosemirror-state';
import { tableEditing } from 'prosemirror-tables';
import { EditorView, type NodeViewConstructor } from 'prosemirror-view';
import { readText } from '../document/read.ts';
import { nodes } from '../document/schema.ts';
import { writeText } from '../document/write.ts';
import { pasting } from '../paste/pasting.ts';
import { asOnThePage } from './as-on-the-page.ts';
import { renewCaret } from './commands.ts';
import { keys } from './keys.ts';
import { typingRules } from './typing-rules.ts';

/** A card or a picture, which React draws into the element that the editor keeps for it. */
export interface Slot {
  id: number;
  dom: HTMLElement;
  node: Node;
  position: () => number | undefined;
}

export interface TextEditor {
  view: EditorView;
  $state: ReadableAtom<EditorState>;
  $slots: ReadableAtom<Slot[]>;
  /** Takes a text that was changed elsewhere. */
  show: (text: string) => void;
}

interface Listeners {
  /** Called at each keystroke, and never for opening a text or showing another. */
  onChange: (text: string) => void;
  onAskForLink: () => void;
  onLostPictures: (count: number) => void;
}

/** Keeps somewhere to type after a last card or table. */
const lastParagraph = new Plugin({
  appendTransaction: (_, __, { doc, tr }) =>
    doc.lastChild?.type === nodes.paragraph
      ? null
      : tr.insert(doc.content.size, nodes.paragraph.create()),
});

/** Replaces only the part that differs, so that a caret outside it stays where it is. */
function changeTo(state: EditorState, { content }: Node): Transaction {
  const start = state.doc.content.findDiffStart(content);
  const ends = state.doc.content.findDiffEnd(content);
  if (start === null || !ends) return state.tr;
  const overlap = Math.max(0, start - Math.min(ends.a, ends.b));
  const part = nodes.doc.create(null, content).slice(start, ends.b + overlap);
  const least = state.tr.replace(start, ends.a + overlap, part);
  if (least.doc.content.eq(content)) return least;
  const whole = state.tr.replaceWith(0, state.doc.content.size, content);
  return whole.setSelection(
    Selection.near(whole.doc.resolve(Math.min(state.selection.from, content.size))),
  );
}

/** Pictures that are still on their way are in no text, and must outlast a change to it. */
function keepUploads(change: Transaction): Transaction {
  const kept = new Set<Node>();
  change.doc.descendants((node) => void kept.add(node));
  change.before.descendants((node, at) => {
    if (node.type !== nodes.upload || kept.has(node)) return;
    const $at = change.doc.resolve(change.mapping.map(at));
    change.insert($at.depth > 0 ? $at.after(1) : $at.pos, node);
  });
  return change;
}

export function openText(place: HTMLElement, opened: string, listeners: Listeners): TextEditor {
  let [text, reading] = [opened, readText(opened)];
  const $slots = atom<Slot[]>([]);
  let slotCount = 0;

  const slotView: NodeViewConstructor = (node, _, position) => {
    const [id, dom] = [++slotCount, document.createElement('div')];
    $slots.set([...$slots.get(), { id, dom, node, position }]);
    return {
      dom,
      update(next) {
        // Each upload has a view of its own, which holds its progress.
        if (next.type !== node.type || next.attrs.file !== node.attrs.file) return false;
        $slots.set($slots.get().map((slot) => (slot.id === id ? { ...slot, node: next } : slot)));
        return true;
      },
      stopEvent: ({ target }) => target instanceof Element && !!target.closest('input, button'),
      ignoreMutation: () => true,
      destroy: () => $slots.set($slots.get().filter((slot) => slot.id !== id)),
    };
  };

  const $state = atom(
    EditorState.create({
      doc: reading.doc,
      selection: Selection.atEnd(reading.doc),
      plugins: [
        typingRules(),
        ...keys(listeners.onAskForLink),
        pasting(listeners.onLostPictures),
        history(),
        dropCursor({ color: false, class: 'drop-cursor', width: 2 }),
        gapCursor(),
        tableEditing(),
        asOnThePage,
        lastParagraph,
      ],
    }),
  );

  function apply(change: Transaction): void {
    const slotsBefore = slotCount;
    view.updateState(view.state.apply(change));
    if (slotCount > slotsBefore || change.getMeta('paste')) renewCaret(view);
    $state.set(view.state);
  }

  const view: EditorView = new EditorView(place, {
    state: $state.get(),
    nodeViews: { placed: slotView, upload: slotView },
    // Keeps the caret clear of the bars above and below.
    scrollThreshold: 130,
    scrollMargin: 150,
    dispatchTransaction(change) {
      apply(change);
      const written = change.docChanged ? writeText(view.state.doc, reading) : text;
      if (written !== text) listeners.onChange((text = written));
    },
  });

  function show(next: string): void {
    if (next === text) return;
    [text, reading] = [next, readText(next)];
    const change = changeTo(view.state, reading.doc);
    reading = { ...reading, doc: change.doc };
    apply(closeHistory(keepUploads(change)));
  }

  return { view, $state, $slots, show };
}
