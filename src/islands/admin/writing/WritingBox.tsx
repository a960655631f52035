import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Field, Text } from '../ui/Field.tsx';
import { CardPanel } from './CardPanel.tsx';
import { Preview } from './Preview.tsx';
import { insertBlock, wrap, type Edit, type Selection } from './insert.ts';
import { PicturePanel, PlayerPanel, QuotePanel, type PanelProps } from './panels.tsx';

const subheading: Edit = (at) => {
  const next = insertBlock('# Subheading')(at);
  return { ...next, start: next.end - 'Subheading\n\n'.length, end: next.end - 2 };
};

const STYLES: Record<string, Edit> = {
  Bold: wrap('**', '**', 'bold'),
  Italic: wrap('*', '*', 'italic'),
  Subhead: subheading,
  Link: wrap('[', '](https://)', 'words'),
};
const PANELS = { Picture: PicturePanel, Quote: QuotePanel, Player: PlayerPanel, Card: CardPanel };
type PanelName = keyof typeof PANELS;

export interface Bound {
  /** The API's name for it. */
  field: string;
  value: string;
  onChange: (value: string) => void;
}

interface Props extends Pick<PanelProps, 'about'> {
  label: string;
  headline?: Bound;
  standfirst?: Bound;
  text: Bound;
  /** What the preview shows, where that is more than the text. */
  shown?: string;
  /** Stands below the text. */
  children?: ReactNode;
}

/** A headline and a text, with buttons for all that the text can hold, beside its preview. */
export function WritingBox(props: Props): ReactNode {
  const { label, headline, standfirst, text, shown = text.value, about, children } = props;
  const area = useRef<HTMLTextAreaElement>(null);
  const hasCaret = useRef(false);
  const [open, setOpen] = useState<PanelName | null>(null);
  const [placed, setPlaced] = useState<Selection | null>(null);
  useLayoutEffect(() => {
    if (!placed) return;
    area.current?.setSelectionRange(placed.start, placed.end);
    area.current?.focus();
  }, [placed]);

  // Read from the box itself, as typing may go on while a picture uploads.
  function apply(edit: Edit): void {
    if (!area.current) return;
    const { value, selectionStart, selectionEnd } = area.current;
    const [start, end] = hasCaret.current
      ? [selectionStart, selectionEnd]
      : [value.length, value.length];
    const next = edit({ text: value, start, end });
    text.onChange(next.text);
    setPlaced(next);
    setOpen(null);
  }

  const Panel = open && PANELS[open];
  return (
    <div className="grid grid-cols-1 items-start gap-3 roomy:grid-cols-2">
      <div className="grid min-w-0 grid-cols-1 gap-3">
        {headline && <Text label="Headline" {...headline} />}
        {standfirst && (
          <Text
            label="Standfirst"
            rows={2}
            hint="A sentence or two under the headline."
            {...standfirst}
          />
        )}
        <Field label={label} field={text.field}>
          {(control) => (
            <textarea
              {...control}
              ref={area}
              className="control block field-sizing-content max-h-[45vh] min-h-48"
              value={text.value}
              onFocus={() => (hasCaret.current = true)}
              onChange={({ target }) => text.onChange(target.value)}
            />
          )}
        </Field>
        <div role="group" aria-label="Add to the text" className="grid grid-cols-4 gap-1.5">
          {Object.entries(STYLES).map(([name, edit]) => (
            <button key={name} className="button px-0 text-sm" onClick={() => apply(edit)}>
              {name}
            </button>
          ))}
          {(Object.keys(PANELS) as PanelName[]).map((name) => (
            <button
              key={name}
              className="button px-0 text-sm"
              aria-pressed={open === name}
              onClick={() => setOpen(open === name ? null : name)}
            >
              {name}
            </button>
          ))}
        </div>
        {Panel && (
          <div
            role="group"
            aria-label={`Add a ${open.toLowerCase()}`}
            className="card grid grid-cols-1 gap-3"
          >
            <Panel apply={apply} text={text.value} about={about} />
          </div>
        )}
        {children}
      </div>
      <Preview headline={headline?.value ?? ''} standfirst={standfirst?.value} text={shown} />
    </div>
  );
}
