import type { InputHTMLAttributes, ReactNode } from 'react';
import { Field } from '../ui/Field.tsx';

interface Labelled<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  hint?: string;
  error?: string;
  className?: string;
}

type TextProps = Labelled<string> & Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'>;

export function Text({ label, hint, error, className, onChange, ...input }: TextProps): ReactNode {
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => (
        <input
          autoComplete="off"
          {...control}
          {...input}
          onChange={(e) => onChange(e.target.value)}
        />
      )}
    </Field>
  );
}

export function Choice<Value extends string>({
  value,
  onChange,
  options,
  ...field
}: Labelled<Value> & { options: [Value, string][] }): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <select {...control} value={value} onChange={(e) => onChange(e.target.value as Value)}>
          {options.map(([option, words]) => (
            <option key={option} value={option}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="mt-6 grid grid-cols-1 gap-3 border-t border-line pt-4">
      <h2 className="headline text-xl">{title}</h2>
      {children}
    </section>
  );
}
