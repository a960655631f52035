import { useStore } from '@nanostores/react';
import type { EditorState } from 'prosemirror-state';
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import type { PlayerRecord } from '../../../../api/records/player.ts';
import { PLAYER_SCHEME } from '../../../../api/writing/marks.ts';
import { $playerRecords } from '../../../../stores/records.ts';
import { Namesake } from '../../ui/Namesake.tsx';
import { suggestPlayers } from '../../ui/search.ts';
import { marks, schema } from '../document/schema.ts';
import type { TextEditor } from './text-editor.ts';

/** At the start of a word, so that a mail address is none. */
const MENTION = /(?:^|[\s(“‘"—])@(\p{L}[\p{L}\p{M}'’ -]{0,40})$/u;

function mentionAt({ selection: { empty, $from } }: EditorState): string | undefined {
  const { parent, parentOffset } = $from;
  if (!empty || !parent.inlineContent || parent.type.spec.code) return undefined;
  return MENTION.exec(parent.textBetween(Math.max(0, parentOffset - 50), parentOffset))?.[1];
}

/** Offers players while `@` and a name are typed, and links the one that is chosen. */
export function Mentions({ view, $state }: Pick<TextEditor, 'view' | '$state'>): ReactNode {
  const state = useStore($state);
  const players = useStore($playerRecords);
  const id = useId();
  const typed = mentionAt(state);
  const start = typed ? state.selection.from - typed.length - 1 : null;
  const [closedAt, setClosedAt] = useState<number | null>(null);
  if (closedAt !== null && closedAt !== start) setClosedAt(null);
  const [moved, setMoved] = useState({ typed, index: 0 });
  const offered =
    typed && start !== closedAt && view.hasFocus() ? suggestPlayers(typed, players) : [];
  const index = moved.typed === typed ? moved.index : 0;
  const current = offered[index];

  function choose({ id_name, name }: PlayerRecord): void {
    const { tr, selection } = view.state;
    const link = marks.link.create({ href: PLAYER_SCHEME + id_name });
    const words = schema.text(name, link.addToSet(selection.$from.marks()));
    view.dispatch(tr.replaceWith(start ?? selection.from, selection.from, words));
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: offered.length - 1 }[event.key];
    if (!current || event.isComposing) return;
    if (step !== undefined) setMoved({ typed, index: (index + step) % offered.length });
    else if (event.key === 'Enter' || event.key === 'Tab') choose(current);
    else if (event.key === 'Escape') setClosedAt(start);
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  const close = useEffectEvent(() => setClosedAt(start));
  const isOpen = current !== undefined;
  useEffect(() => {
    if (!isOpen) return;
    document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
    const listening = new AbortController();
    view.dom.addEventListener('keydown', onKey, { capture: true, signal: listening.signal });
    view.dom.addEventListener('blur', close, { signal: listening.signal });
    const names = { 'aria-controls': id, 'aria-activedescendant': `${id}-${index}` };
    for (const [name, value] of Object.entries(names)) view.dom.setAttribute(name, value);
    return () => {
      listening.abort();
      for (const name of Object.keys(names)) view.dom.removeAttribute(name);
    };
  }, [view, id, isOpen, index]);

  if (!isOpen || start === null) return null;
  const [caret, box] = [view.coordsAtPos(start), view.dom.getBoundingClientRect()];
  return (
    <ul
      id={id}
      role="listbox"
      aria-label="Players"
      className="card absolute z-10 w-64 scroll-mb-20 p-0 shadow-lg"
      style={{
        top: caret.bottom - box.top + 4,
        left: `max(0px, min(${caret.left - box.left}px, 100% - 16rem))`,
      }}
      // The caret stays in the text.
      onMouseDown={(event) => event.preventDefault()}
    >
      {offered.map((player, place) => (
        <li
          key={player.id_name}
          id={`${id}-${place}`}
          role="option"
          aria-selected={place === index}
          className="cursor-pointer px-3 py-2.5 aria-selected:bg-primary aria-selected:text-on-primary"
          onClick={() => choose(player)}
        >
          {player.name} <span className="text-sm">{player.country}</span>
          <Namesake idName={player.id_name} />
        </li>
      ))}
    </ul>
  );
}
