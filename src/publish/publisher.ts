import type { PublishStatus } from '../api/publish-status.ts';
import type { Release } from './releases.ts';

/** Changes this close together share a build. */
export const QUIET_MS = 150;
/** A steady stream of changes still gets published. */
export const MAX_WAIT_MS = 2000;

export interface PublisherOptions {
  savedRevision: () => number;
  /** Of today's code and settings; a release with another is out of date. */
  fingerprint: string;
  lastRelease: Release | undefined;
  makeRelease: (signal: AbortSignal) => Promise<Release>;
  onPublished: (release: Release) => void;
  onFailed: (reason: string) => void;
}

export interface Publisher {
  release(): Release | undefined;
  status(): PublishStatus;
  /** Schedules a build if the site is behind. */
  catchUp(): void;
  /** Schedules a build even if it is not. */
  rebuild(): void;
  /** Serves this release, drops any build under way, and starts none until `resume`. */
  hold(release: Release): void;
  resume(): void;
  stop(): Promise<void>;
}

/** Decides when to build: one build at a time, until the site holds every saved change. */
export function createPublisher(options: PublisherOptions): Publisher {
  let isStopped = false;
  let isHeld = false;
  let attempt: AbortController | undefined;
  let release = options.lastRelease;
  let error: string | null = null;
  let building: Promise<void> | undefined;
  let rebuildAsked = false;
  let quietTimer: NodeJS.Timeout | undefined;
  let maxWaitTimer: NodeJS.Timeout | undefined;

  const isBehind = (): boolean =>
    rebuildAsked ||
    release?.manifest.revision !== options.savedRevision() ||
    release.manifest.fingerprint !== options.fingerprint;

  function clearTimers(): void {
    clearTimeout(quietTimer);
    clearTimeout(maxWaitTimer);
    quietTimer = maxWaitTimer = undefined;
  }

  function catchUp(): void {
    if (building || isStopped || isHeld || !isBehind()) return;
    clearTimeout(quietTimer);
    quietTimer = setTimeout(startBuild, QUIET_MS);
    maxWaitTimer ??= setTimeout(startBuild, MAX_WAIT_MS);
  }

  function startBuild(): void {
    clearTimers();
    rebuildAsked = false;
    const attempted = options.savedRevision();
    attempt = new AbortController();
    building = build(attempt.signal).then(() => {
      building = undefined;
      // Trying the same data again unasked would only fail again, without end.
      if (error === null || rebuildAsked || options.savedRevision() !== attempted) catchUp();
    });
  }

  async function build(signal: AbortSignal): Promise<void> {
    try {
      const made = await options.makeRelease(signal);
      if (signal.aborted) return;
      release = made;
      error = null;
      options.onPublished(release);
    } catch (cause) {
      if (signal.aborted) return;
      error = cause instanceof Error ? cause.message : String(cause);
      options.onFailed(error);
    }
  }

  function rebuild(): void {
    rebuildAsked = true;
    catchUp();
  }

  function dropBuilds(): void {
    attempt?.abort();
    clearTimers();
  }

  function state(): PublishStatus['state'] {
    if (isHeld) return 'held';
    if (building) return 'building';
    if (quietTimer) return 'pending';
    if (error !== null) return 'failed';
    return isBehind() ? 'pending' : 'live';
  }

  return {
    release: () => release,
    status: () => ({
      state: state(),
      error,
      saved_revision: options.savedRevision(),
      live_revision: release?.manifest.revision ?? null,
      published_at: release?.manifest.published_at ?? null,
    }),
    catchUp,
    rebuild,
    hold(chosen) {
      isHeld = true;
      release = chosen;
      error = null;
      dropBuilds();
    },
    resume() {
      if (!isHeld) return;
      isHeld = false;
      rebuild();
    },
    async stop() {
      isStopped = true;
      dropBuilds();
      await building;
    },
  };
}
