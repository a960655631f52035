import type { ClientDirective } from 'astro';
import { LOADER } from '../site/constants.ts';
import { hasOwnerHint, OWNER_HINT } from '../stores/owner-hint.ts';
import { INTENT_FAILED, INTENT_READY } from './intent-events.ts';

/**
 * `client:intent` loads an island on the first hover, focus or touch. A click on one of its links or
 * buttons is deferred until the island is ready and then replayed. If the island fails or stalls, the replayed
 * click simply follows the link.
 *
 * `client:intent="owner"` loads an island only in a browser that has logged in.
 */
const intentDirective: ClientDirective = (load, { value }, island) => {
  let started = false;
  let settled = false;
  let deferred: HTMLElement | null = null;

  function start(): void {
    if (started) return;
    started = true;
    void load().then((hydrate) => hydrate());
  }

  if (value === 'owner') {
    addEventListener(OWNER_HINT, start);
    if (hasOwnerHint()) start();
    return;
  }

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
};

export default intentDirective;
