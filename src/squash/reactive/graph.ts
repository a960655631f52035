import { HeightQueue } from './height-queue.ts';
import { isSame } from './same.ts';

/*
 * Records what each computation reads, so that a change redoes only what rests on it. It is not a
 * signals library, as those keep an object for each read, and a large site makes over a million.
 */

const FEW_READERS = 32;

let running: Computation | undefined;
let lastStamp = 0;
/** The stamp of the last change to any input. */
let changedAt = 0;
let watcherCount = 0;
let isFixed = false;
/** Derived values that are out of date, whose readers have yet to learn whether they changed. */
const unsettled = new HeightQueue<Computation & { settle(): void }>();

/** Something that can be read. */
export class Source {
  readers: Computation[] = [];
  stamp = 0;
  /** More than that of anything that it reads, so nothing as high as it can put it out of date. */
  height = 0;

  read(): void {
    if (!running || this.stamp === running.runStamp) return;
    this.stamp = running.runStamp;
    running.reading?.push(this);
  }

  /** Most have a reader or two, and `push` would make room for many more. */
  addReader(reader: Computation): void {
    if (this.readers.length < FEW_READERS) this.readers = this.readers.concat(reader);
    else this.readers.push(reader);
  }

  changed(): void {
    for (const reader of this.readers) reader.invalidate();
  }
}

/** Call it before the inputs change. */
export function beginChange(): void {
  changedAt = ++lastStamp;
}

/** The same for as long as a value may be reused without being read again. */
export const currentRun = (): number => running?.runStamp ?? changedAt;

/** For a process whose archives never change, which is spared the time and memory of recording. */
export function stopRecording(): void {
  isFixed = true;
}

export const isRecording = (): boolean => running !== undefined;

abstract class Computation extends Source {
  runStamp = 0;
  reading: Source[] | undefined;
  protected isStale = true;
  #sources: Source[] = [];
  #verifiedAt = 0;

  protected abstract onStale(): void;

  invalidate(): void {
    if (this.isStale) return;
    this.isStale = true;
    this.onStale();
  }

  /** Sources are asked in the order of reading, since a later one may exist only for an earlier. */
  needsRun(): boolean {
    if (this.isStale) return true;
    if (this.height <= unsettled.lowest || this.#verifiedAt === changedAt) return false;
    for (const source of this.#sources) {
      if (source instanceof Derived) source.refresh();
      if (this.isStale) return true;
    }
    this.#verifiedAt = changedAt;
    return false;
  }

  protected record<Value>(work: () => Value): Value {
    const [outer, reading] = [running, [] as Source[]];
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    if (!isFixed) running = this;
    [this.runStamp, this.reading, this.isStale] = [++lastStamp, reading, true];
    try {
      return work();
    } finally {
      running = outer;
      [this.reading, this.isStale, this.#verifiedAt] = [undefined, false, changedAt];
      this.link(reading);
    }
  }

  /** Most runs read what the last did, so only the difference is linked and unlinked. */
  protected link(read: Source[]): void {
    const [wasRead, isRead] = [++lastStamp, ++lastStamp];
    for (const source of this.#sources) source.stamp = wasRead;
    const sources = read.filter((source) => {
      if (source.stamp === isRead) return false;
      if (source.stamp !== wasRead) source.addReader(this);
      if (source.height >= this.height) this.raiseTo(source.height + 1);
      source.stamp = isRead;
      return true;
    });
    for (const { stamp, readers } of this.#sources) {
      if (stamp === wasRead) readers.splice(readers.lastIndexOf(this), 1);
    }
    // A copy has no spare room, of which there would be a great deal.
    this.#sources = sources.slice();
  }

  protected raiseTo(height: number): void {
    this.height = height;
    for (const reader of this.readers) if (reader.height <= height) reader.raiseTo(height + 1);
  }
}

/** A cached value. Its readers are out of date only if it comes out different. */
export class Derived<Args extends unknown[], Value> extends Computation {
  readonly #work: (...args: Args) => Value;
  readonly #args: Args;
  #value: Value | undefined;
  #failure: { error: unknown } | undefined;

  /** The arguments come apart from the work, since a closure for each value is much larger. */
  constructor(work: (...args: Args) => Value, args: Args) {
    super();
    this.#work = work;
    this.#args = args;
  }

  get(): Value {
    this.refresh();
    this.read();
    if (this.#failure) throw this.#failure.error;
    return this.#value as Value;
  }

  refresh(): void {
    if (this.needsRun()) this.#redo();
  }

  #redo(): void {
    const [previous, hadFailed] = [this.#value, this.#failure];
    try {
      const value = this.record(() => this.#work(...this.#args));
      this.#failure = undefined;
      if (!hadFailed && isSame(previous, value)) return;
      this.#value = value;
    } catch (error) {
      // Its record may have gone, and then so have its readers.
      this.#failure = { error };
    } finally {
      unsettled.delete(this);
    }
    this.changed();
  }

  /** One that nobody reads waits until it is asked for again. */
  settle(): void {
    if (this.readers.length > 0) return this.refresh();
    this.link([]);
    unsettled.delete(this);
  }

  protected override raiseTo(height: number): void {
    const wasUnsettled = unsettled.delete(this);
    super.raiseTo(height);
    if (wasUnsettled) unsettled.add(this);
  }

  protected onStale(): void {
    // With nobody watching there is nothing to spare, so all that rests on it waits to be asked for.
    if (watcherCount === 0) this.changed();
    else unsettled.add(this);
  }
}

/** Is told when the work that it last ran would now read something different. */
export class Watcher extends Computation {
  protected readonly onStale: () => void;

  constructor(onStale: () => void) {
    super();
    this.onStale = onStale;
    watcherCount++;
  }

  run<Value>(work: () => Value): Value {
    return this.record(work);
  }

  /** Settles all that it could rest on. That is quicker than `needsRun` for many that read little. */
  catchUp(): void {
    while (unsettled.lowest < this.height) settle(1);
  }

  stop(): void {
    this.link([]);
  }
}

/** Whether every watcher that the changes so far reach has been told. */
export const isSettled = (): boolean => unsettled.lowest === Infinity;

/** Carries the changes a step further, by at most this many derived values, lowest first. */
export function settle(most = Infinity): void {
  while (most-- > 0 && !isSettled()) unsettled.first()?.settle();
}
