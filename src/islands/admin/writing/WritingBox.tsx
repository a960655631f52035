import { useEffect, useState, type ReactNode } from 'react';
import { LIMITS } from '../../../api/limits.ts';
import { Field, Text, type ControlProps, type Labelled } from '../ui/Field.tsx';
import { Preview } from './Preview.tsx';
import type { RichTextProps } from './rich/RichText.tsx';

export interface Bound {
  /** The API's name for it. */
  field: string;
  value: string;
  onChange: (value: string) => void;
}

interface Props extends Pick<RichTextProps, 'about'> {
  label: string;
  headline?: Bound;
  standfirst?: Bound;
  text: Bound;
  /** What the Markdown's preview shows, where that is more than the text. */
  shown?: string;
  /** Stands below the text. */
  children?: ReactNode;
}

type Loading = typeof import('./rich/RichText.tsx') | 'loading' | 'failed';

/** Not `lazy`, since React drops keystrokes in the form while it waits. */
function useRichText(): Loading {
  const [code, setCode] = useState<Loading>('loading');
  useEffect(() => void import('./rich/RichText.tsx').then(setCode, () => setCode('failed')), []);
  return code;
}

/** Nothing is cut: the text is kept as typing, and cannot be saved until it is shorter. */
function lengthNote({ length }: string): Pick<Labelled, 'hint' | 'error'> {
  const most = LIMITS.writeUpCharacters;
  const counted = `${length.toLocaleString('en-GB')} of ${most.toLocaleString('en-GB')} characters.`;
  if (length > most) return { error: `This is too long to save: ${counted} Nothing has been cut.` };
  return length > most * 0.9 ? { hint: counted } : {};
}

/** A headline and a text. The text is edited as readers will see it, or as its Markdown. */
export function WritingBox(props: Props): ReactNode {
  const { label, headline, standfirst, text, shown = text.value, about, children } = props;
  const code = useRichText();
  const [wantsMarkdown, setWantsMarkdown] = useState(false);
  const [isFull, setIsFull] = useState(false);
  const [isUploading, setIsUploading] = useState(false);
  const isMarkdown = wantsMarkdown || code === 'failed';

  function box(control: ControlProps): ReactNode {
    if (isMarkdown) {
      return (
        <textarea
          {...control}
          className="control writing-markdown"
          value={text.value}
          onChange={({ target }) => text.onChange(target.value)}
        />
      );
    }
    if (typeof code === 'string') {
      return (
        <p aria-busy className="writing-frame min-h-72 p-3 text-muted">
          Loading the editor… To start at once, press Markdown.
        </p>
      );
    }
    const { value, onChange } = text;
    return (
      <code.RichText
        {...{ label, control, isFull, value, onChange, about }}
        onUploading={setIsUploading}
      />
    );
  }

  return (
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
      <div
        className="writing"
        data-full={isFull}
        onKeyDown={({ key }) => key === 'Escape' && setIsFull(false)}
      >
        <div className="writing-switches">
          <button
            className="writing-switch"
            aria-pressed={isMarkdown}
            disabled={code === 'failed' || isUploading}
            onClick={() => setWantsMarkdown(!wantsMarkdown)}
          >
            Markdown
          </button>
          <button className="writing-switch" onClick={() => setIsFull(!isFull)}>
            {isFull ? 'Leave full screen' : 'Full screen'}
          </button>
        </div>
        <Field
          className="writing-field"
          label={label}
          field={text.field}
          {...lengthNote(text.value)}
        >
          {box}
        </Field>
        {code === 'failed' && (
          <p role="status" className="notice mt-2 text-sm">
            The editor did not load, so this is the text’s Markdown. You can write and save as
            usual. To get the editor back, reload the page once you are connected.
          </p>
        )}
      </div>
      {isMarkdown && (
        <Preview headline={headline?.value ?? ''} standfirst={standfirst?.value} text={shown} />
      )}
      {children}
    </div>
  );
}
