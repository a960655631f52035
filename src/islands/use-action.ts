import { useRef, useState } from 'react';
import type { ApiError } from '../api/errors.ts';
import { failureOf } from '../stores/api.ts';

export interface Action<Args extends unknown[]> {
  /** Never throws. A second tap while it runs does nothing. */
  run: (...args: Args) => Promise<void>;
  isBusy: boolean;
  failure: ApiError | null;
}

/** Not `useMutation`, which would weigh on visitors' pages and lets a second tap run again. */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => Promise<unknown>,
): Action<Args> {
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<ApiError | null>(null);
  const isRunning = useRef(false);

  async function run(...args: Args): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setIsBusy(true);
    setFailure(null);
    await work(...args).catch((thrown: unknown) => setFailure(failureOf(thrown)));
    isRunning.current = false;
    setIsBusy(false);
  }

  return { run, isBusy, failure };
}
