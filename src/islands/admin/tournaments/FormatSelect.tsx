import type { ReactNode } from 'react';
import { BOX_LEAGUE, FORMAT_CODES, type FormatCode } from '../../../squash/rules/formats.ts';
import { Choice, type Options } from '../ui/Field.tsx';

interface Props {
  label: string;
  value: FormatCode | null;
  onChange: (format: FormatCode | null) => void;
  /** The words for no format, where that is offered. */
  none?: string;
  required?: boolean;
  field: string;
}

export const formatWords = (code: FormatCode): string =>
  code === BOX_LEAGUE ? `Two groups of four (${code})` : `${code} players`;

const FORMAT_OPTIONS: Options<FormatCode> = FORMAT_CODES.toSorted(
  (a, b) => Number(a) - Number(b),
).map((code) => [code, formatWords(code)]);

export function FormatSelect({ value, onChange, none, ...labelled }: Props): ReactNode {
  return (
    <Choice<FormatCode | ''>
      {...labelled}
      className="col-span-full"
      value={value ?? ''}
      onChange={(chosen) => onChange(chosen || null)}
      options={none ? [['', none], ...FORMAT_OPTIONS] : FORMAT_OPTIONS}
    />
  );
}
