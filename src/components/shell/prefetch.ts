import { leadsToSitePage, siteRoot } from './site-link.ts';

/** A pointer that only crosses a link is gone sooner. */
const HOVER_MS = 65;
const NOT_PUBLIC = /^(api|admin|debug|s)\b/;

type Connected = Navigator & { connection?: { saveData: boolean } };

/**
 * Puts a page in the browser's cache when a reader points at its link. Safari has neither
 * speculation rules nor `rel=prefetch`, so this is a plain request.
 */
export function prefetchOnIntent(): void {
  const fetched = new Set<string>();
  let hover: number | undefined;

  function prefetch(link: HTMLAnchorElement | null): void {
    if (!link || !leadsToSitePage(link) || fetched.has(link.href)) return;
    if (NOT_PUBLIC.test(link.href.slice(siteRoot().length))) return;
    if ((navigator as Connected).connection?.saveData) return;
    fetched.add(link.href);
    // If it fails, the click still loads the page.
    fetch(link.href)
      .then((page) => page.blob())
      .catch(() => {});
  }

  for (const type of ['mouseover', 'focusin', 'touchstart']) {
    addEventListener(type, ({ target }) => {
      clearTimeout(hover);
      const link = (target as Element).closest?.('a');
      hover = window.setTimeout(prefetch, type === 'mouseover' ? HOVER_MS : 0, link);
    });
  }
}
