import type { ReactNode } from 'react';
import { accentShades, DEFAULT_ACCENT, GROUNDS, readAccent } from '../../../site/accent.ts';
import { COURT_COLOUR } from '../../../site/constants.ts';
import { Field, type TextProps } from '../ui/Field.tsx';

type SampleProps = Record<'name' | 'ground' | 'text' | 'fill' | 'onFill', string>;

function Sample({ name, ground, text, fill, onFill }: SampleProps): ReactNode {
  return (
    <p
      className="flex flex-wrap items-center justify-between gap-2 rounded border border-line p-3 text-sm font-semibold"
      style={{ background: ground }}
    >
      <span className="underline" style={{ color: text }}>
        {name}
      </span>
      <span className="rounded-xs px-2.5 py-1" style={{ background: fill, color: onFill }}>
        Subscribe
      </span>
    </p>
  );
}

/** Blank stands for the default. */
export function AccentField({
  value,
  onChange,
  field,
}: Pick<TextProps, 'value' | 'onChange' | 'field'>): ReactNode {
  const accent = readAccent(value) ?? DEFAULT_ACCENT;
  const { fill, onFill, text, darkFill, darkText } = accentShades(accent);
  return (
    <div className="col-span-2">
      <Field
        label="Accent colour"
        field={field}
        hint="For links, rules and bars. It is made darker or lighter wherever it would be hard to read."
      >
        {(control) => (
          <div className="flex gap-2">
            <input
              type="color"
              aria-label="Pick a colour"
              className="h-11 w-14 shrink-0 cursor-pointer"
              value={accent}
              onChange={({ target }) => onChange(target.value)}
            />
            <input
              {...control}
              className={`${control.className} max-w-32 min-w-0`}
              autoComplete="off"
              autoCapitalize="none"
              placeholder={DEFAULT_ACCENT}
              value={value}
              onChange={({ target }) => onChange(target.value)}
            />
            <button type="button" className="button" disabled={!value} onClick={() => onChange('')}>
              Reset
            </button>
          </div>
        )}
      </Field>
      <div className="mt-2 grid max-w-md grid-cols-2 gap-2">
        <Sample name="Light" ground={GROUNDS.light} {...{ text, fill, onFill }} />
        <Sample
          name="Dark"
          ground={GROUNDS.dark}
          text={darkText}
          fill={darkFill}
          onFill={COURT_COLOUR}
        />
      </div>
    </div>
  );
}
