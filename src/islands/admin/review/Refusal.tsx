import type { ReactNode } from 'react';
import type { ApiError } from '../../../api/errors.ts';
import { Problem } from '../ui/Problem.tsx';
import { Lines } from './Lines.tsx';

interface Props {
  failure: ApiError | null;
  onRetry?: (() => void) | undefined;
}

/** Why something could not be read, with each line at fault. */
export function Refusal({ failure, onRetry }: Props): ReactNode {
  const faults = failure?.problems ?? [];
  const isQuoted = faults.every(({ message }) => failure?.message.includes(message));
  return (
    <>
      <Problem failure={failure} onRetry={faults.length > 0 ? undefined : onRetry} />
      {!isQuoted && <Lines heading="Lines to look at" notes={faults} />}
    </>
  );
}
