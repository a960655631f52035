/** How many of the entries, which are in order, are from strictly before the day. */
export function countBefore(entries: readonly { day: number }[], day: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((entries[middle]?.day ?? day) < day) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For each key, the values that it has taken. They must be added in order of day. */
export class Timeline<Key, Value extends { day: number }> {
  readonly #values = new Map<Key, Value[]>();

  add(key: Key, value: Value): void {
    const values = this.#values.get(key);
    if (values) values.push(value);
    else this.#values.set(key, [value]);
  }

  removeLast(key: Key): void {
    this.#values.get(key)?.pop();
  }

  /** The last value from strictly before the day. */
  before(key: Key, day: number): Value | undefined {
    const values = this.#values.get(key) ?? [];
    return values[countBefore(values, day) - 1];
  }

  valuesOf(key: Key): Value[] {
    return this.#values.get(key)?.slice() ?? [];
  }
}
