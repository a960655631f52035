import { isSame, TRACKED } from './same.ts';
import { TrackedMap } from './tracked-map.ts';

/* An object whose keys are not known ahead. The reading of each is recorded apart. */

type Entries = TrackedMap<string, unknown>;

const entriesOf = (values: object): Entries => (values as { [TRACKED]: Entries })[TRACKED];

export function dictionary<Values extends object>(first: Values): Values {
  const map: Entries = new TrackedMap();
  const get = (key: string | symbol): unknown =>
    typeof key === 'string' ? map.get(key) : key === TRACKED ? map : undefined;
  const values = new Proxy({} as Values, {
    get: (_, key) => get(key),
    has: (_, key) => get(key) !== undefined,
    ownKeys: () => [...map.keys()].sort(),
    getOwnPropertyDescriptor: (_, key) =>
      get(key) === undefined
        ? undefined
        : { value: get(key), enumerable: true, configurable: true },
  });
  mergeInto(values, first);
  return values;
}

/** Keys that are not given stay as they are. */
export function mergeInto<Values extends object>(values: Values, next: Values): void {
  const map = entriesOf(values);
  for (const [key, value] of Object.entries(next))
    if (!isSame(map.peek(key), value)) map.put(key, value);
}

export function replaceIn<Values extends object>(values: Values, next: Values): void {
  const map = entriesOf(values);
  for (const key of [...map.keys()]) if (!(key in next)) map.put(key, undefined);
  mergeInto(values, next);
}
