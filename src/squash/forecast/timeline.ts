/** For each key, the values that it has taken. Moments must be added in order. */
export class Timeline<Key, Value> {
  readonly #entries = new Map<Key, { at: number; value: Value }[]>();

  add(key: Key, at: number, value: Value): void {
    const entries = this.#entries.get(key);
    if (entries) entries.push({ at, value });
    else this.#entries.set(key, [{ at, value }]);
  }

  /** The last value from strictly before the moment. */
  before(key: Key, moment: number): Value | undefined {
    const entries = this.#entries.get(key) ?? [];
    let [low, high] = [0, entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((entries[middle]?.at ?? moment) < moment) low = middle + 1;
      else high = middle;
    }
    return entries[low - 1]?.value;
  }

  valuesOf(key: Key): Value[] {
    return (this.#entries.get(key) ?? []).map(({ value }) => value);
  }
}
