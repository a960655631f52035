import type { InputHTMLAttributes, ReactNode } from 'react';
import { Field } from '../ui/Field.tsx';
import type { RecordForm } from './use-record-form.ts';

type TextName<Values> = {
  [Name in keyof Values & string]: string extends Values[Name] ? Name : never;
}[keyof Values & string];

interface Props<Values> extends Omit<InputHTMLAttributes<HTMLElement>, 'form' | 'name'> {
  form: RecordForm<Values>;
  name: TextName<Values>;
  label: string;
  hint?: string;
  /** Makes it a text area. */
  rows?: number;
  isHalfWidth?: boolean;
}

/** One text of a record's form, with the server's complaint about it. */
export function TextField<Values>(props: Props<Values>): ReactNode {
  const { form, name, label, hint, isHalfWidth, ...attributes } = props;
  const Control = attributes.rows ? 'textarea' : 'input';
  return (
    <Field
      label={label}
      hint={hint}
      error={form.save.errorAt(name)}
      className={isHalfWidth ? '' : 'col-span-2'}
    >
      {(control) => (
        <Control
          autoComplete="off"
          {...attributes}
          {...control}
          value={form.values[name] as string}
          onChange={({ target }) => form.edit({ [name]: target.value } as Partial<Values>)}
        />
      )}
    </Field>
  );
}
