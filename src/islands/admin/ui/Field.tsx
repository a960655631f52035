import { useId, type InputHTMLAttributes, type ReactNode } from 'react';
import { YEARS } from '../../../squash/time/years.ts';
import { useFieldError } from './field-errors.ts';

export interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

export interface Labelled {
  label: string;
  /** The API's name for it, by which the server's complaint finds it. */
  field?: string;
  hint?: string;
  /** A complaint of the screen's own. */
  error?: string;
  className?: string;
}

interface Props extends Labelled {
  /** Draws the input, select or textarea, with these props spread on it. */
  children: (control: ControlProps) => ReactNode;
}

export function Field({ label, field, hint, className, children, ...own }: Props): ReactNode {
  const id = useId();
  const error = useFieldError(field) ?? own.error;
  const note = error ?? hint;
  return (
    <div className={`min-w-0 ${className ?? ''}`}>
      <label htmlFor={id} className="mb-1 block text-sm font-semibold">
        {label}
      </label>
      {children({
        id,
        className: 'control',
        'aria-invalid': error ? true : undefined,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={`mt-1 text-sm ${error ? 'text-danger' : 'text-muted'}`}>
          {note}
        </p>
      )}
    </div>
  );
}

export interface TextProps extends Labelled, Omit<InputHTMLAttributes<HTMLElement>, 'onChange'> {
  value: string;
  onChange: (value: string) => void;
  /** Makes it a text area. */
  rows?: number;
}

const RANGES: Partial<Record<string, { min: string; max: string }>> = {
  date: { min: `${YEARS.first}-01-01`, max: `${YEARS.last}-12-31` },
  'datetime-local': { min: `${YEARS.first}-01-01T00:00`, max: `${YEARS.last}-12-31T23:59` },
};

export function Text(props: TextProps): ReactNode {
  const { label, field, hint, error, className, onChange, ...attributes } = props;
  const Control = attributes.rows ? 'textarea' : 'input';
  return (
    <Field {...{ label, field, hint, error, className }}>
      {(control) => (
        <Control
          autoComplete="off"
          {...control}
          {...attributes}
          {...RANGES[attributes.type ?? '']}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

export type Options<Value extends string = string> = (readonly [value: Value, words: string])[];

interface ChoiceProps<Value extends string> extends Labelled {
  value: Value;
  onChange: (value: Value) => void;
  options: Options<Value>;
  required?: boolean;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { value, onChange, options, required, ...labelled } = props;
  return (
    <Field {...labelled}>
      {(control) => (
        <select
          {...control}
          {...{ value, required }}
          onChange={({ target }) => onChange(target.value as Value)}
        >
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
