import type { Page, Route } from '../../views/route.ts';
import { ROUTES } from '../../views/routes.ts';
import type { Site } from '../../views/site.ts';
import { Watcher } from '../../views/watch.ts';

export interface IndexedPage extends Page {
  /** Its route's place in the order of rendering. */
  rank: number;
}

/** The pages of a route, or of one of its groups, as they were last listed. */
interface Listing {
  route: Route;
  group: number | undefined;
  watcher: Watcher;
  files: string[];
}

const unwatched = (): void => undefined;

/** Which pages a site has. After a change it lists again only the groups that read what changed. */
export class PageIndex {
  readonly pages = new Map<string, IndexedPage>();
  readonly #site: Site;
  readonly #routes = ROUTES.map((route) => ({
    route,
    watcher: new Watcher(unwatched),
    listings: new Map<number | undefined, Listing>(),
  }));

  constructor(site: Site) {
    this.#site = site;
  }

  update(): { added: IndexedPage[]; removed: string[] } {
    const site = this.#site;
    const unlisted = new Set<string>();
    const listed: IndexedPage[] = [];
    for (const [rank, { route, watcher, listings }] of this.#routes.entries()) {
      if (watcher.needsRun()) {
        const groups = new Set(watcher.run(() => route.groups(site)));
        for (const listing of listings.values()) {
          if (groups.delete(listing.group)) continue;
          listing.watcher.stop();
          listings.delete(listing.group);
          for (const file of listing.files) unlisted.add(file);
        }
        for (const group of groups)
          listings.set(group, { route, group, watcher: new Watcher(unwatched), files: [] });
      }
      for (const listing of listings.values()) {
        listing.watcher.catchUp();
        if (!listing.watcher.needsRun()) continue;
        const pages = listing.watcher.run(() => route.pagesIn(site, listing.group));
        for (const file of listing.files) unlisted.add(file);
        listing.files = pages.map(({ file }) => file);
        for (const page of pages) listed.push({ ...page, rank });
      }
    }

    const added = listed.filter(({ file }) => !unlisted.delete(file));
    for (const file of unlisted) this.pages.delete(file);
    for (const page of added) this.pages.set(page.file, page);
    return { added, removed: [...unlisted] };
  }
}
