import { useRef, useState } from 'react';
import type { ApiError } from '../api/errors.ts';
import { failureOf } from './failure.ts';

export interface Action<Args extends unknown[]> {
  /** Never throws. A second tap while it runs does nothing. */
  run: (...args: Args) => Promise<void>;
  isBusy: boolean;
  failure: ApiError | null;
  /** The failure's message, if the server laid it at this field. */
  errorAt: (field: string) => string | undefined;
}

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

  return {
    run,
    isBusy,
    failure,
    errorAt: (field) => (failure?.field === field ? failure.message : undefined),
  };
}
