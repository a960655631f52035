/* A build asks the same things again and again. Callers must not change what these give. */

const MOST_REMEMBERED = 10_000;

/** For a pure function of a day, a name or another short text. */
export function remembered<Key extends string | number, Value extends string | number>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) {
      if (values.size === MOST_REMEMBERED) values.clear();
      values.set(key, (value = work(key)));
    }
    return value;
  };
}
