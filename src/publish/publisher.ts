import type { PublishStatus } from '../api/records/publishing.ts';
import { differencesIn, notesOn, type Differences } from './differences.ts';
import type { Renderer } from './render/renderer.ts';
import { ADMIN_FILE } from './store/admin-files.ts';
import type { Releases } from './store/releases.ts';

export interface PublisherOptions {
  releases: Releases;
  savedRevision: () => number;
  /** Throws if the data folder has been moved, as publishing would make a new one in its place. */
  requireInPlace: () => void;
  startRenderer: (signal: AbortSignal) => Promise<Renderer>;
  onPublished: (revision: number) => void;
  onFailed: (reason: string) => void;
  onRestart: (reason: string) => void;
  /** A check has stored every file afresh, and corrected any that differed. */
  onChecked: (differences: Differences | undefined) => Promise<void>;
  /** Keeps saves waiting during the work. */
  betweenSaves: (work: () => Promise<void>) => Promise<unknown>;
}

/** A renderer that keeps dying is left until a save needs it. */
const MOST_RESTARTS_A_MINUTE = 5;

/** Of every live file against what a new renderer makes of the same data. */
interface Check {
  stage: 'asked' | 'begun' | 'ended';
  differing: Set<string>;
}

const newCheck = (): Check => ({ stage: 'asked', differing: new Set() });

const reasonOf = (cause: unknown): string =>
  cause instanceof Error ? cause.message : String(cause);

/**
 * Keeps the site level with the archive. The warm renderer publishes each change, and checks every
 * page between changes when asked. If it fails even after a restart, the site stays as it is.
 */
export class Publisher {
  readonly #options: PublisherOptions;
  readonly #releases: Releases;
  /** Aborted by a rollback or a stop, which drops all work under way. */
  #cancellation = new AbortController();
  #renderer: { started: Promise<Renderer>; end: AbortController } | undefined;
  #running: Promise<void> | undefined;
  #check: Check | undefined;
  /** Live files of which no sound copy is left. */
  readonly #lost = new Set<string>();
  #restartTimes: number[] = [];
  #differed: Differences | undefined;
  #isRendering = false;
  #isNextCheckAsked = false;
  #isStopped = false;
  #error: string | null = null;

  constructor(options: PublisherOptions) {
    this.#options = options;
    this.#releases = options.releases;
  }

  status(): PublishStatus {
    const live = this.#releases.live();
    return {
      state: this.#state(),
      error: this.#error,
      saved_revision: this.#options.savedRevision(),
      live_revision: live?.revision ?? this.#releases.lastWholeRevision(),
      published_at: live?.published_at ?? null,
      ...(this.#differed && { differed: this.#differed }),
    };
  }

  /** Starts the renderer ahead of the first change. Resolves once it has read the archive. */
  async warmUp(): Promise<void> {
    if (!this.#isIdle()) await this.#warmRenderer().catch(() => this.#dropRenderer());
  }

  /** Publishes if the site is behind. */
  catchUp(): void {
    if (this.#running || this.#isStopped) return;
    if (this.#releases.isHeld && !this.#releases.isHeldWithoutAdmin) return;
    if (!this.#check && !this.#hasWork()) return;
    const attempted = this.#options.savedRevision();
    const { signal } = this.#cancellation;
    this.#running = this.#attempt(signal).then(() => {
      this.#running = undefined;
      // Trying the same data again unasked would only fail again, without end.
      const isNews = this.#options.savedRevision() !== attempted;
      if (this.#error === null || isNews) this.catchUp();
    });
  }

  /** Renders every page afresh, behind or not, and corrects those that differ. */
  rebuild(): void {
    if (this.#isIdle()) return;
    // One under way is let finish, but has passed some pages already.
    this.#isNextCheckAsked = this.#check !== undefined && this.#check.stage !== 'asked';
    this.#check ??= newCheck();
    this.#error = null;
    this.catchUp();
  }

  /** Renders a live file again, as it has gone from the disk. */
  remake(file: string): void {
    this.#lost.add(file);
    // After a failure, each visit would only repeat it.
    if (this.#error === null) this.catchUp();
  }

  rollBack(id?: number): void {
    this.#releases.rollBack(id);
    this.#dropWork();
  }

  resume(): void {
    if (!this.#releases.isHeld) return;
    this.#releases.endHold();
    this.catchUp();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#dropWork();
    await this.#running;
  }

  #isIdle(): boolean {
    return this.#isStopped || this.#releases.isHeld;
  }

  #isBehind(): boolean {
    return this.#releases.currentRevision() !== this.#options.savedRevision();
  }

  #hasWork(): boolean {
    return this.#isBehind() || this.#lost.size > 0;
  }

  #state(): PublishStatus['state'] {
    if (this.#releases.isHeld) return 'held';
    if (this.#running) return 'building';
    if (this.#error !== null) return 'failed';
    return this.#isBehind() ? 'pending' : 'live';
  }

  async #attempt(signal: AbortSignal): Promise<void> {
    try {
      this.#options.requireInPlace();
      const check = this.#check;
      if (this.#releases.isHeld) await this.#putUpAdmin(signal);
      else if (check && !this.#hasWork()) await this.#goOnChecking(check, signal);
      else await this.#publish(signal);
    } catch (cause) {
      if (signal.aborted) return;
      this.#check = undefined;
      this.#error = reasonOf(cause);
      this.#options.onFailed(this.#error);
    }
  }

  async #putUpAdmin(signal: AbortSignal): Promise<void> {
    const files = new Map<string, string>();
    try {
      const renderer = await this.#warmRenderer();
      while (!files.has(ADMIN_FILE)) {
        const savedRevision = this.#options.savedRevision();
        const { changes } = await renderer.step({ savedRevision, invalidated: [] });
        signal.throwIfAborted();
        for (const [file, hash] of Object.entries(changes)) if (hash) files.set(file, hash);
      }
    } finally {
      // It would take the pages that it has rendered for live ones.
      this.#dropRenderer();
    }
    if (this.#releases.isHeld) this.#releases.holdWithoutPages(files);
  }

  async #publish(
    signal: AbortSignal,
    differing: string[] = [],
    notes: string[] = [],
  ): Promise<void> {
    const lost = [...this.#lost];
    // Scripts, styles and pictures are stored as a renderer starts.
    if (lost.some((file) => !file.endsWith('.html'))) this.#dropRenderer();
    await this.#withSecondTry(() => this.#render([...lost, ...differing], notes, signal), signal);
    for (const file of lost) this.#lost.delete(file);
    await this.#settle(signal);
  }

  async #settle(signal: AbortSignal): Promise<void> {
    this.#error = null;
    void this.warmUp();
    await this.#releases.mirrored();
    signal.throwIfAborted();
    this.#options.onPublished(this.#releases.currentRevision() ?? 0);
    await this.#releases.prune({ withStrays: this.#check?.stage === 'ended' });
  }

  /** Until the check ends, or a save wants the renderer. */
  async #goOnChecking(check: Check, signal: AbortSignal): Promise<void> {
    if (check.stage === 'asked') {
      // A new one reads the whole archive, and so inherits no slip from following its changes.
      await this.#options.betweenSaves(async () => {
        if (this.#hasWork() || signal.aborted) return;
        check.stage = 'begun';
        this.#dropRenderer();
        await this.warmUp();
      });
      return;
    }
    await this.#withSecondTry(async () => {
      const renderer = await this.#warmRenderer();
      while (check.stage !== 'ended' && !this.#hasWork()) {
        const { files, isDone } = await renderer.check();
        signal.throwIfAborted();
        for (const file of Object.keys(this.#releases.files.changesAmong(files)))
          check.differing.add(file);
        if (isDone) check.stage = 'ended';
      }
    }, signal);
    if (check.stage !== 'ended') return;

    // The site should have been right already, so the owner hears of what was not.
    const differed = differencesIn([...check.differing]);
    await this.#publish(signal, [...check.differing], differed && notesOn(differed));
    this.#differed = differed;
    await this.#options.onChecked(differed);
    signal.throwIfAborted();
    this.#check = this.#isNextCheckAsked ? newCheck() : undefined;
    this.#isNextCheckAsked = false;
  }

  /** The second try is with a new renderer. */
  async #withSecondTry(work: () => Promise<void>, signal: AbortSignal): Promise<void> {
    const attempt = (): Promise<void> =>
      work().catch((cause: unknown) => {
        signal.throwIfAborted();
        this.#dropRenderer();
        throw cause;
      });
    this.#isRendering = true;
    try {
      await attempt().catch((cause: unknown) => {
        signal.throwIfAborted();
        this.#options.onRestart(reasonOf(cause));
        return attempt();
      });
    } finally {
      this.#isRendering = false;
    }
  }

  async #render(doubted: string[], ownNotes: string[], signal: AbortSignal): Promise<void> {
    const renderer = await this.#warmRenderer();
    let invalidated = doubted;
    do {
      const savedRevision = this.#options.savedRevision();
      const { changes, revision, notes = [] } = await renderer.step({ savedRevision, invalidated });
      signal.throwIfAborted();
      this.#releases.commit(changes, revision, [...notes, ...ownNotes]);
      invalidated = [];
      if (revision !== null) return;
    } while (!signal.aborted);
  }

  #warmRenderer(): Promise<Renderer> {
    if (!this.#renderer) {
      const end = new AbortController();
      const started = this.#options.startRenderer(end.signal);
      this.#renderer = { started, end };
      started
        .then(({ ended }) => ended)
        .then(
          (reason) => end.signal.aborted || this.#replaceDeadRenderer(reason),
          // Whoever asked for it hears that it did not start.
          () => undefined,
        );
    }
    return this.#renderer.started;
  }

  /** At once, because one that starts after the next save must render every page. */
  #replaceDeadRenderer(reason: string): void {
    if (this.#isRendering) return;
    this.#dropRenderer();
    const now = performance.now();
    this.#restartTimes = [...this.#restartTimes.filter((time) => time > now - 60_000), now];
    if (this.#restartTimes.length > MOST_RESTARTS_A_MINUTE) return;
    this.#options.onRestart(reason);
    void this.#options.betweenSaves(() => this.warmUp());
  }

  #dropRenderer(): void {
    this.#renderer?.end.abort();
    this.#renderer = undefined;
  }

  #dropWork(): void {
    this.#cancellation.abort();
    this.#cancellation = new AbortController();
    this.#dropRenderer();
    this.#check = undefined;
    this.#error = null;
  }
}
