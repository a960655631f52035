import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import { ApiError } from '../../api/errors.ts';
import type { ReleaseRecord } from '../../api/records/publishing.ts';
import { ADMIN_FILE, isForAdmin } from './admin-files.ts';
import { inSlices } from './in-slices.ts';
import { Retention } from './retention.ts';
import { Ledger, LEDGER_FILE, type FileChanges, type ReleaseRow } from './ledger.ts';
import { changesBetween, LiveFiles } from './live-files.ts';
import { Mirror } from './mirror.ts';
import { ALL_SUFFIXES, listFiles, objectPath } from './objects.ts';

/** It names the revision, so every save changes it, though no visitor sees that. */
const REVISION_FILE = '/release.json';
/** The ledger's mark of a plain folder that is up to date. Raise it to have each gone through once. */
const MIRRORED = 2;

export interface ReleasesOptions {
  folder: string;
  /** Of today's code and settings; a release with another is out of date. */
  fingerprint: string;
  now: () => Date;
  oldReleasesBytes?: number;
  onMirrorFailed: (reason: string) => void;
}

/** Releases can all be made again, so a damaged ledger is simply started afresh. */
function openLedger(folder: string): Ledger {
  const file = join(folder, LEDGER_FILE);
  const hasObjects = existsSync(join(folder, 'objects'));
  try {
    if (hasObjects) return new Ledger(file);
  } catch (error) {
    if (!/malformed|not a database/.test(String(error))) throw error;
  }
  for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
  mkdirSync(join(folder, 'objects'), { recursive: true });
  return new Ledger(file);
}

/** The live release and those before it. */
export class Releases {
  readonly files = new LiveFiles();
  readonly objects: string;
  readonly #options: ReleasesOptions;
  readonly #ledger: Ledger;
  readonly #retention: Retention;
  readonly #mirror: Mirror;
  readonly #mirroring = pLimit(1);
  #changesShown = 0;
  #isMirrorSound: boolean;
  /** The hashes that amending a release has replaced since the last pruning. */
  readonly #replaced: string[] = [];

  constructor(options: ReleasesOptions) {
    this.#options = options;
    this.objects = join(options.folder, 'objects');
    this.#ledger = openLedger(options.folder);
    this.#retention = new Retention(this.#ledger, this.objects, options.oldReleasesBytes);
    this.#mirror = new Mirror(join(options.folder, 'site'), this.objects);
    this.#isMirrorSound =
      this.#ledger.state().mirrored === MIRRORED && existsSync(this.#mirror.folder);
    this.files.apply(Object.fromEntries(this.#ledger.filesOf(this.live()?.id ?? 0)));
  }

  get siteFolder(): string {
    return this.#mirror.folder;
  }

  get isHeld(): boolean {
    return this.#ledger.state().held_at !== null;
  }

  get hasWhole(): boolean {
    return this.#ledger.hasWhole();
  }

  lastWholeRevision(): number | null {
    return this.#ledger.lastWholeRevision();
  }

  live(): ReleaseRow | undefined {
    return this.#ledger.live();
  }

  /** The revision that every live page shows, if today's code made them all. */
  currentRevision(): number | null {
    const live = this.live();
    return live?.fingerprint === this.#options.fingerprint ? live.revision : null;
  }

  /** The finished ones, newest first. */
  list(): ReleaseRecord[] {
    const liveId = this.live()?.id;
    return this.#ledger
      .newestFirst()
      .flatMap(({ id, revision, published_at }) =>
        revision === null
          ? []
          : { id, revision, published_at, live: id === liveId, changes: this.#ledger.notesOf(id) },
      );
  }

  /**
   * Puts changes before visitors at once. A revision says that the release is now whole, and comes
   * with the notes of what it changed. Only a visible change starts a release.
   */
  commit(given: FileChanges, revision: number | null, notes: string[] = []): void {
    const changes = this.files.changesAmong(given);
    if (revision === null && Object.keys(changes).length === 0) return;
    const live = this.live();
    const isVisible = Object.keys(changes).some((file) => file !== REVISION_FILE);
    if (isVisible || !live || live.revision === null || this.isHeld) {
      this.#record(changes, revision, revision === null ? [] : this.#orPlainNote(notes));
    } else {
      const replaced = this.files.hashes.get(REVISION_FILE);
      if (replaced) this.#replaced.push(replaced);
      const { fingerprint } = this.#options;
      this.#ledger.amend(changes, revision === null ? live : { ...live, revision, fingerprint });
    }
    this.#show(changes);
  }

  /** Serves a kept release, or else the one before the live one, and holds publishing. */
  rollBack(id?: number): void {
    const [kept, liveId] = [this.list(), this.live()?.id ?? 0];
    const chosen = kept.find((each) => (id === undefined ? each.id < liveId : each.id === id));
    if (!chosen && id === undefined) {
      throw new ApiError('clash', 'There is no earlier release to roll back to.');
    }
    if (!chosen) {
      const ids = kept.map((each) => each.id).join(', ') || 'none';
      throw new ApiError('not_found', 'That release is no longer kept. Choose another.', {
        forPrograms: `There is no release ${id}. Releases kept: ${ids}.`,
      });
    }
    this.#ledger.setState({ held_at: chosen.id, mirrored: 0 });
    this.#show(this.files.changesTo(this.#ledger.filesOf(chosen.id)));
  }

  /** Holds publishing at what visitors see now. */
  hold(): void {
    this.#ledger.setState({ held_at: this.live()?.id ?? null });
  }

  /**
   * Holds publishing where the release that it was held at is lost. Of these files only the admin's
   * go up, so that the owner can resume. No release is whole then, so none can be deployed.
   */
  holdWithoutPages(files: ReadonlyMap<string, string>): void {
    const admins = new Map([...files].filter(([file]) => isForAdmin(file)));
    const newest = this.#ledger.filesOf(this.#ledger.newestFirst()[0]?.id ?? 0);
    this.#record(changesBetween(newest, admins), null);
    // The nightly check removes the contents that this leaves unused.
    this.#ledger.forgetBefore(this.live()?.id ?? 0);
    this.hold();
    this.#show(this.files.changesTo(admins));
  }

  get isHeldWithoutAdmin(): boolean {
    return this.isHeld && !this.hasWhole && !this.files.hashes.has(ADMIN_FILE);
  }

  /** The next release starts from the held one, so that withdrawn pages never show again. */
  endHold(): void {
    this.#startFromLiveFiles();
  }

  /** Marks the live release as unfinished, so that every page is rendered again. */
  invalidate(): void {
    if (this.live()) this.#startFromLiveFiles();
  }

  /** Resolves once the plain folder has caught up. */
  mirrored(): Promise<void> {
    if (!this.#isMirrorSound) this.#show({});
    return this.#mirroring(() => undefined);
  }

  /** Call it only while nothing is adding objects, as one just added has no release yet. */
  async prune({ withStrays }: { withStrays: boolean }): Promise<void> {
    const oldestKept = await this.#retention.oldestOf(this.list().map(({ id }) => id));
    // The owner may have rolled back while they were weighed.
    const unused = oldestKept && !this.isHeld ? this.#ledger.forgetBefore(oldestKept) : [];
    unused.push(...this.#replaced.splice(0).filter((hash) => !this.#ledger.uses(hash)));
    const paths = unused.flatMap((hash) =>
      ALL_SUFFIXES.map((end) => objectPath(this.objects, hash) + end),
    );
    for await (const path of inSlices(paths)) rmSync(path, { force: true });
    if (!withStrays) return;

    const used = this.#ledger.allHashes();
    for await (const file of inSlices(await listFiles(this.objects))) {
      if (!used.has(basename(file).replace(/\.(br|gz)$/, '')))
        rmSync(join(this.objects, file), { force: true });
    }
  }

  async close(): Promise<void> {
    await this.#mirroring(() => undefined);
    this.#ledger.close();
  }

  /** Starts an unfinished release that holds what visitors see now. It ends any hold. */
  #startFromLiveFiles(): void {
    const newest = this.#ledger.filesOf(this.#ledger.newestFirst()[0]?.id ?? 0);
    this.#record(changesBetween(newest, this.files.hashes), null);
    this.#show({});
  }

  #orPlainNote(notes: string[]): string[] {
    if (notes.length > 0) return notes;
    return [this.hasWhole ? 'Rebuilt the site from what was saved' : 'Built the site'];
  }

  #record(changes: FileChanges, revision: number | null, notes: string[] = []): void {
    const { fingerprint, now } = this.#options;
    this.#ledger.record(
      changes,
      { revision, fingerprint, published_at: now().toISOString() },
      notes,
    );
  }

  #show(changes: FileChanges): void {
    const added = new Set(Object.keys(changes).filter((file) => !this.files.hashes.has(file)));
    this.files.apply(changes);
    const turn = ++this.#changesShown;
    void this.#mirroring(async () => {
      try {
        if (this.#isMirrorSound) await this.#mirror.apply(changes, (file) => added.has(file));
        else await this.#mirror.match(new Map(this.files.hashes));
        this.#isMirrorSound = true;
        if (this.#changesShown === turn) this.#ledger.setState({ mirrored: MIRRORED });
      } catch (error) {
        this.#isMirrorSound = false;
        this.#options.onMirrorFailed(String(error));
      }
    });
  }
}
