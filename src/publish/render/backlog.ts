import { hash } from 'node:crypto';
import type { Snapshot } from '../../api/records/snapshot.ts';
import {
  openingPages,
  ownPagesOf,
  pagesOfArticles,
  sectionPages,
} from '../../views/first-pages.ts';
import { PREVIEW } from '../../views/preview/preview.ts';
import { ROUTES } from '../../views/routes.ts';
import { advanceSite, type Site } from '../../views/site.ts';
import { isSettled, settle, Watcher } from '../../views/watch.ts';
import { PageIndex } from './page-index.ts';

/** A site of this many files takes only seconds, so its first publish goes up in one piece. */
const MOST_FILES_AT_ONCE = 2000;
/** Few enough that a later save can overtake a change that reaches far. */
const DERIVED_AT_ONCE = 50;

/** A file, with all that decides its bytes. */
export interface RenderJob {
  file: string;
  pattern: string;
  view: unknown;
}

interface WatchedView {
  watcher: Watcher;
  /** Of the view that the live file shows. Without one, it must be rendered regardless. */
  hash: string | undefined;
}

/**
 * The pages that may be out of date. A view is worked out again only if something that it read has
 * changed, and its page is rendered only if the view is then different.
 */
export class Backlog {
  readonly site: Site;
  readonly #index: PageIndex;
  readonly #live: Set<string>;
  readonly #assets: ReadonlySet<string>;
  readonly #views = new Map<string, WatchedView>();
  /** Those whose views have yet to be worked out since the start, and so could rest on anything. */
  readonly #unread: Set<string>;
  /** By route. */
  readonly #waiting = ROUTES.map(() => new Set<string>());
  /** Those that go out first and together: new pages, and the edited matches' and articles' own. */
  readonly #urgent = new Set<string>();
  /** Those that go out next: new share cards, the edited matches' lists, or a new site's sections. */
  readonly #soon = new Set<string>();
  readonly #gone = new Set<string>();

  constructor(site: Site, liveFiles: string[], assets: ReadonlySet<string>) {
    this.site = site;
    this.#live = new Set(liveFiles);
    this.#assets = assets;
    this.#index = new PageIndex(site);
    this.#index.update();
    this.#unread = new Set(this.#index.pages.keys());
  }

  /** Every page's file. Those added while it is being gone through come last. */
  files(): Iterator<string, undefined> {
    return this.#index.pages.keys();
  }

  /** Learns what one more live page rests on, ahead of the first change. False when none is left. */
  readAhead(): boolean {
    const [file] = this.#unread;
    if (file) this.jobOf(file);
    return this.#unread.size > 0;
  }

  /** Queues these files, or else all, to be rendered whatever their views say. */
  invalidate(files: Iterable<string> = this.#index.pages.keys()): void {
    for (const file of files) {
      const watched = this.#views.get(file);
      if (watched) watched.hash = undefined;
      if (this.#queue(file) && !this.#live.has(file)) this.#urgent.add(file);
    }
    for (const file of this.strays()) this.#gone.add(file);
  }

  /** Lets a large site that has never been up open with its front pages, ahead of its archive. */
  openEarly(mostAtOnce = MOST_FILES_AT_ONCE): void {
    if (this.#urgent.size <= mostAtOnce) return;
    this.#urgent.clear();
    for (const { file } of openingPages(this.site)) this.#urgent.add(file);
    for (const { file } of sectionPages(this.site)) this.#soon.add(file);
  }

  advance(changes: Snapshot): void {
    advanceSite(this.site, changes);
    for (const file of this.#unread) this.#queue(file);
    const { added, removed } = this.#index.update();
    for (const file of removed) this.#remove(file);
    for (const { file, mayFollow } of added) {
      this.#gone.delete(file);
      this.#queue(file);
      (mayFollow ? this.#soon : this.#urgent).add(file);
    }
    this.hurry(changes.matches.map(({ id }) => id));
    const articleIds = changes.articles?.map(({ id }) => id) ?? [];
    for (const { file } of pagesOfArticles(this.site, articleIds)) this.#urgent.add(file);
  }

  hurry(matchIds: number[]): void {
    for (const { file } of ownPagesOf(this.site, matchIds)) {
      const { rank = -1 } = this.#index.pages.get(file) ?? {};
      (ROUTES[rank] === PREVIEW ? this.#urgent : this.#soon).add(file);
    }
  }

  get hasUrgent(): boolean {
    return this.#urgent.size > 0;
  }

  get isEmpty(): boolean {
    return isSettled() && !this.#firstQueue() && !this.#waiting.some(({ size }) => size > 0);
  }

  /** Does the next piece of work, and gives a page if that finds one that needs rendering. */
  take(): RenderJob | null {
    const first = this.#firstQueue();
    if (!first && !isSettled()) {
      settle(DERIVED_AT_ONCE);
      return null;
    }
    const [file = ''] = first ?? this.#waiting.find(({ size }) => size > 0) ?? [];
    const watched = this.#views.get(file);
    const isCurrent = watched?.hash !== undefined && !watched.watcher.needsRun();
    this.#dequeue(file);
    if (isCurrent || !this.#index.pages.has(file)) return null;

    const liveHash = watched?.hash;
    const job = this.jobOf(file);
    if (!job) {
      if (this.#live.has(file)) this.#gone.add(file);
      return null;
    }
    this.#live.add(file);
    this.#gone.delete(file);
    return liveHash === this.#views.get(file)?.hash ? null : job;
  }

  /** A page as it should be now, which its live file is from then on taken to show. */
  jobOf(file: string): RenderJob | null {
    const watched = this.#views.get(file) ?? {
      watcher: new Watcher(() => this.#queue(file)),
      hash: undefined,
    };
    this.#views.set(file, watched);
    this.#unread.delete(file);
    watched.hash = undefined;
    const page = this.#index.pages.get(file);
    // Writing it out is recorded too, as a view may hold a record whose details are read only then.
    const [view, json] = watched.watcher.run(() => {
      const view = page?.view(this.site) ?? null;
      return [view, JSON.stringify(view)] as const;
    });
    if (!page || view === null) return null;
    watched.hash = hash('sha1', json, 'base64');
    return { file, pattern: page.pattern, view };
  }

  /** The live files that are no page's. */
  strays(): string[] {
    return [...this.#live].filter(
      (file) => !this.#index.pages.has(file) && !this.#assets.has(file),
    );
  }

  /** The files to remove, once no page is left that may link to them. */
  takeGone(): string[] {
    const files = [...this.#gone];
    this.#gone.clear();
    for (const file of files) this.#live.delete(file);
    return files;
  }

  #firstQueue(): Set<string> | undefined {
    return [this.#urgent, this.#soon].find(({ size }) => size > 0);
  }

  /** False if the site has no such page. */
  #queue(file: string): boolean {
    const page = this.#index.pages.get(file);
    if (page) this.#waiting[page.rank]?.add(file);
    return page !== undefined;
  }

  #dequeue(file: string): void {
    for (const queue of [this.#urgent, this.#soon, ...this.#waiting]) queue.delete(file);
  }

  #remove(file: string): void {
    this.#dequeue(file);
    this.#unread.delete(file);
    this.#views.get(file)?.watcher.stop();
    this.#views.delete(file);
    if (this.#live.has(file)) this.#gone.add(file);
  }
}
