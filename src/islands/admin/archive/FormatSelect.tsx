import type { ReactNode } from 'react';
import { BOX_LEAGUE, FORMAT_CODES, type FormatCode } from '../../../squash/formats.ts';
import { Field } from '../ui/Field.tsx';

interface Props {
  label: string;
  value: FormatCode | null;
  onChange: (format: FormatCode | null) => void;
  /** The words for choosing no format, where that is allowed. */
  none?: string;
  error?: string;
}

export function FormatSelect({ label, value, onChange, none, error }: Props): ReactNode {
  return (
    <Field label={label} error={error} className="col-span-full">
      {(control) => (
        <select
          {...control}
          value={value ?? ''}
          onChange={({ target }) => onChange((target.value as FormatCode) || null)}
        >
          {none && <option value="">{none}</option>}
          {FORMAT_CODES.toSorted((a, b) => Number(a) - Number(b)).map((code) => (
            <option key={code} value={code}>
              {code === BOX_LEAGUE ? `Two groups of four (${code})` : `${code} players`}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
