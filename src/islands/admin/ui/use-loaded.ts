import { useEffect, useEffectEvent, useState } from 'react';
import type { ApiError } from '../../../api/errors.ts';
import { failureOf } from '../../failure.ts';

export interface Loaded<Value> {
  /** Undefined until it arrives. During a reload it keeps its last value. */
  value: Value | undefined;
  failure: ApiError | null;
  reload: () => void;
}

/** Loads a value, and again whenever `key` changes. A late answer for an old key is dropped. */
export function useLoaded<Value>(key: string | number, load: () => Promise<Value>): Loaded<Value> {
  const [round, setRound] = useState(0);
  const [answer, setAnswer] = useState<{ key: typeof key; value?: Value; failure?: ApiError }>();
  const start = useEffectEvent(load);

  useEffect(() => {
    let isWanted = true;
    start().then(
      (value) => isWanted && setAnswer({ key, value }),
      (thrown: unknown) => isWanted && setAnswer({ key, failure: failureOf(thrown) }),
    );
    return () => void (isWanted = false);
  }, [key, round]);

  const { value, failure = null } = answer?.key === key ? answer : {};
  return { value, failure, reload: () => setRound((count) => count + 1) };
}
