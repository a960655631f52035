import { LOADER } from '../site/constants.ts';
import { hasOwnerHint, OWNER_HINT } from '../stores/owner-hint.ts';
import type { Island } from './intent-directive.ts';
import { INTENT_FAILED, INTENT_READY } from './intent-events.ts';

/**
 * A click on one of the island's links or buttons is deferred until it is ready, and then replayed.
 * If the island fails or stalls, the replayed click simply follows the link.
 */
function startOnIntent(island: Island, start: () => void): void {
  let settled = false;
  let deferred: HTMLElement | null = null;

  function settle(outcome?: Event): void {
    if (!settled || outcome) island.toggleAttribute('data-failed', outcome?.type !== INTENT_READY);
    settled = true;
    // A quick Tab may have left the link, and what it opens is reached from there.
    deferred?.focus();
    deferred?.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
    deferred = null;
  }

  function defer(event: MouseEvent): void {
    if (settled || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    deferred = (event.target as Element).closest('a,button');
    setTimeout(settle, LOADER.longestMs);
    start();
  }

  for (const intent of ['pointerover', 'focusin']) island.addEventListener(intent, start);
  for (const outcome of [INTENT_READY, INTENT_FAILED]) island.addEventListener(outcome, settle);
  island.addEventListener('click', defer, true);
}

/**
 * Decides when each island loads: with `client:intent` on the first hover, focus or touch, with
 * `client:intent="owner"` only in a browser that has logged in, and with `client:only` at once.
 * The template holds Astro's runtime, which is fetched only once it is put in the page.
 */
export function wakeIslands(runtime: HTMLTemplateElement): void {
  const script = runtime.content.querySelector('script');
  for (const island of document.querySelectorAll<Island>('astro-island')) {
    script?.addEventListener('error', () => island.dispatchEvent(new Event(INTENT_FAILED)));
    island.wanted = new Promise((resolve) => {
      function start(): void {
        resolve();
        runtime.after(runtime.content);
      }
      if (island.matches('[client=only]')) start();
      else if (island.matches(`[opts*='"value":"owner"']`)) {
        addEventListener(OWNER_HINT, start);
        if (hasOwnerHint()) start();
      } else startOnIntent(island, start);
    });
  }
}
