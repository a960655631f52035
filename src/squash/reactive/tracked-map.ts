import { isRecording, Source } from './graph.ts';

/** Records which keys are read, missing ones too. Going through it counts as reading them all. */
export class TrackedMap<Key, Value> implements ReadonlyMap<Key, Value> {
  readonly #values = new Map<Key, Value>();
  readonly #sources = new Map<Key, Source>();
  readonly #whole = new Source();
  readonly #compare: ((one: Value, other: Value) => number) | undefined;
  #sorted: Map<Key, Value> | undefined;

  constructor(compare?: (one: Value, other: Value) => number) {
    this.#compare = compare;
  }

  get(key: Key): Value | undefined {
    if (isRecording()) {
      let source = this.#sources.get(key);
      if (!source) this.#sources.set(key, (source = new Source()));
      source.read();
    }
    return this.#values.get(key);
  }

  /** Reads without being recorded, for the code that changes it. */
  peek(key: Key): Value | undefined {
    return this.#values.get(key);
  }

  /** Undefined removes the key. */
  put(key: Key, value: Value | undefined): void {
    if (value === this.#values.get(key)) return;
    if (value === undefined) this.#values.delete(key);
    else this.#values.set(key, value);
    this.#sources.get(key)?.changed();
    this.reorder();
  }

  /** For when something else that its order rests on has changed. */
  reorder(): void {
    this.#sorted = undefined;
    this.#whole.changed();
  }

  has(key: Key): boolean {
    return this.get(key) !== undefined;
  }

  get size(): number {
    this.#whole.read();
    return this.#values.size;
  }

  keys(): MapIterator<Key> {
    return this.#inOrder().keys();
  }

  values(): MapIterator<Value> {
    return this.#inOrder().values();
  }

  entries(): MapIterator<[Key, Value]> {
    return this.#inOrder().entries();
  }

  [Symbol.iterator](): MapIterator<[Key, Value]> {
    return this.entries();
  }

  forEach(visit: (value: Value, key: Key, map: ReadonlyMap<Key, Value>) => void): void {
    for (const [key, value] of this) visit(value, key, this);
  }

  #inOrder(): Map<Key, Value> {
    this.#whole.read();
    const compare = this.#compare;
    if (!compare) return this.#values;
    return (this.#sorted ??= new Map([...this.#values].sort((a, b) => compare(a[1], b[1]))));
  }
}
