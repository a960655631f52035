import type { Match } from '../../squash/model.ts';
import type { Site } from '../site.ts';

/** One file of the site. */
export interface Page {
  file: string;
  /** All that decides its bytes, as plain JSON; null if this site has no such page. */
  view(site: Site): unknown;
  /** Set on a preview, which looks back from its match and never forward. */
  match?: Match;
}

/** What the warm renderer must know of one route in `src/pages`. */
export interface PageKind {
  pages(site: Site): Page[];
  /** Those that may change when only a match's pick, write-up, statements or court does. */
  showingText?(site: Site, before: Match, after: Match): Page[];
}

export function htmlPage(path: string, view: Page['view']): Page {
  return { file: `${path.replace(/\/$/, '')}/index.html`, view };
}

export function pathOfFile(file: string): string {
  return file.replace(/(\/index|(?<=^\/404))\.html$/, '') || '/';
}

/** A kind whose pages exist whatever the archive holds. */
export function fixedPages(
  pages: Page[],
  showsText: (before: Match, after: Match) => boolean = () => false,
): PageKind {
  return {
    pages: () => pages,
    showingText: (_site, before, after) => (showsText(before, after) ? pages : []),
  };
}
