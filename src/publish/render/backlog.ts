import { hash } from 'node:crypto';
import type { Snapshot } from '../../api/records/snapshot.ts';
import type { Page } from '../../views/route.ts';
import { advanceSite, type Site } from '../../views/site.ts';
import {
  allPages,
  openingPages,
  ownPagesOf,
  pagesOfArticles,
  sectionPages,
  touchedPages,
} from '../../views/touched.ts';

/** A site of this many files takes only seconds, so its first publish goes up in one piece. */
const MOST_FILES_AT_ONCE = 2000;

interface Task {
  page: Page;
  /** The site that the live file is known to show; null if it must be rendered regardless. */
  shown: Site | null;
}

/** A file, with all that decides its bytes. */
export interface RenderJob {
  file: string;
  view: unknown;
}

function keyOf(view: unknown): string {
  return hash('sha1', JSON.stringify(view), 'base64');
}

/**
 * The pages that may be out of date. A page is a pure function of its view, so it needs rendering
 * only if its view has changed, which is several times cheaper to find out.
 */
export class Backlog {
  #site: Site;
  readonly #live: Set<string>;
  readonly #assets: ReadonlySet<string>;
  /** Of the view that each live file shows, where that has been worked out. */
  readonly #keys = new Map<string, string>();
  readonly #waiting = new Map<string, Task>();
  /** Those that go out first and together: new pages, and the edited matches' and articles' own. */
  readonly #urgent = new Set<string>();
  /** Those that go out next: new share cards, the edited matches' lists, or a new site's sections. */
  readonly #soon = new Set<string>();
  readonly #gone = new Set<string>();

  constructor(site: Site, liveFiles: string[], assets: ReadonlySet<string>) {
    this.#site = site;
    this.#live = new Set(liveFiles);
    this.#assets = assets;
  }

  get site(): Site {
    return this.#site;
  }

  /** Queues these files, or else all, to be rendered whatever their views say. */
  invalidate(files?: string[]): void {
    const pages = allPages(this.#site);
    const chosen = files && new Set(files);
    for (const page of pages) if (!chosen || chosen.has(page.file)) this.#queue(page, null);
    this.#noteGone(pages);
  }

  /** Lets a large site that has never been up open with its front pages, ahead of its archive. */
  openEarly(mostAtOnce = MOST_FILES_AT_ONCE): void {
    if (this.#urgent.size <= mostAtOnce) return;
    this.#urgent.clear();
    for (const { file } of openingPages(this.#site)) this.#urgent.add(file);
    for (const { file } of sectionPages(this.#site)) this.#soon.add(file);
  }

  advance(changes: Snapshot): void {
    const before = this.#site;
    this.#site = advanceSite(before, changes);
    const { touched, all } = touchedPages(before, this.#site, changes);
    for (const page of touched) this.#queue(page, before);
    if (all) this.#noteGone(all);
    this.hurry(changes.matches.map(({ id }) => id));
    const articleIds = changes.articles?.map(({ id }) => id) ?? [];
    for (const { file } of pagesOfArticles(this.#site, articleIds)) this.#urgent.add(file);
  }

  hurry(matchIds: number[]): void {
    for (const { file, match } of ownPagesOf(this.#site, matchIds)) {
      if (this.#waiting.has(file)) (match ? this.#urgent : this.#soon).add(file);
    }
  }

  get hasUrgent(): boolean {
    return this.#urgent.size > 0;
  }

  get isEmpty(): boolean {
    return this.#waiting.size === 0;
  }

  /** Looks at the next page, and gives it if it needs rendering. */
  take(): RenderJob | null {
    const [file = ''] =
      [this.#urgent, this.#soon].find(({ size }) => size > 0) ?? this.#waiting.keys();
    const task = this.#waiting.get(file);
    this.#urgent.delete(file);
    this.#soon.delete(file);
    this.#waiting.delete(file);
    if (!task) return null;

    const { page, shown } = task;
    const knownKey = this.#keys.get(file);
    const job = this.jobOf(page);
    if (!job) {
      if (this.#live.has(file)) this.#gone.add(file);
      return null;
    }
    this.#live.add(file);
    const liveKey = shown && (knownKey ?? keyOf(page.view(shown)));
    return liveKey === this.#keys.get(file) ? null : job;
  }

  /** A page as it should be now, which its live file is from then on taken to show. */
  jobOf({ file, view: viewIn }: Page): RenderJob | null {
    const view = viewIn(this.#site);
    if (view === null) return null;
    this.#keys.set(file, keyOf(view));
    return { file, view };
  }

  /** Once every page has had its job, the live files that are none of them. */
  strays(): string[] {
    return [...this.#live].filter((file) => !this.#keys.has(file) && !this.#assets.has(file));
  }

  /** The files to remove, once no page is left that may link to them. */
  takeGone(): string[] {
    const files = [...this.#gone];
    this.#gone.clear();
    for (const file of files) {
      this.#live.delete(file);
      this.#keys.delete(file);
    }
    return files;
  }

  #queue(page: Page, shown: Site | null): void {
    const { file } = page;
    const isNew = !this.#live.has(file) || this.#gone.delete(file);
    const earlier = this.#waiting.get(file);
    this.#waiting.set(file, {
      page,
      shown: isNew || !shown ? null : earlier ? earlier.shown : shown,
    });
    if (isNew && !earlier) (shown && page.mayFollow ? this.#soon : this.#urgent).add(file);
  }

  #noteGone(pages: Page[]): void {
    const files = new Set(pages.map(({ file }) => file));
    for (const file of [...this.#live, ...this.#waiting.keys()]) {
      if (files.has(file) || this.#assets.has(file)) continue;
      this.#waiting.delete(file);
      if (this.#live.has(file)) this.#gone.add(file);
    }
  }
}
