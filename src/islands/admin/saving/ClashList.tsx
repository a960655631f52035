import { useEffect, useRef, type ReactNode } from 'react';
import { fieldsOf } from './fields.ts';

interface Props<Form> {
  noun: string;
  clashes: (keyof Form)[];
  form: Form;
  theirs: Form;
  labels: Record<keyof Form, string>;
  textOf: (version: Form, field: keyof Form) => string;
  /** For the fields whose two versions can be made one. */
  keepingBoth: Partial<Record<keyof Form, () => Partial<Form>>>;
  resolve: (field: keyof Form, change?: Partial<Form>) => void;
}

export function ClashList<Form>(props: Props<Form>): ReactNode {
  const { noun, clashes, form, theirs, labels, textOf, keepingBoth, resolve } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const side = (title: string, version: Form, field: keyof Form, button: string): ReactNode => (
    <div className="flex min-w-0 flex-col items-start gap-2 rounded border border-line p-3">
      <p className="kicker">{title}</p>
      <p
        className="max-h-60 w-full grow overflow-y-auto wrap-anywhere whitespace-pre-wrap"
        tabIndex={0}
      >
        {textOf(version, field) || '(empty)'}
      </p>
      <button className="button" onClick={() => resolve(field, fieldsOf(version, [field]))}>
        {button}
      </button>
    </div>
  );

  return (
    <section aria-label="Clash" className="notice notice-danger mb-5 py-3">
      <h2 ref={heading} tabIndex={-1} className="headline scroll-mt-32 text-xl outline-none">
        This {noun} was also changed elsewhere
      </h2>
      <p>Nothing has been overwritten. Choose what to keep, then save.</p>
      {clashes.map((field) => (
        <fieldset key={String(field)} className="mt-3 grid min-w-0 gap-2 roomy:grid-cols-2">
          <legend className="mb-1 font-semibold">{labels[field]}</legend>
          {side('Typed here', form, field, 'Keep mine')}
          {side('Saved elsewhere', theirs, field, 'Keep the saved one')}
          {keepingBoth[field] && (
            <button
              className="button justify-self-start"
              onClick={() => resolve(field, keepingBoth[field]?.())}
            >
              Keep both
            </button>
          )}
        </fieldset>
      ))}
    </section>
  );
}
