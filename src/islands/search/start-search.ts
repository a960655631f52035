import { finder, type Found } from './find.ts';
import { sectionsOf, summaryOf } from './results.ts';

/** Long enough that a screen reader is not told a count for every letter. */
const TYPING_PAUSE_MS = 120;
const ARROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

type Find = (query: string) => Found;

async function loadFinder(url: string): Promise<Find> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return finder(await response.json());
}

function followArrowKeys(box: HTMLInputElement, results: HTMLElement): void {
  addEventListener('keydown', (event) => {
    const step = ARROW_STEPS[event.key];
    if (!step || event.isComposing) return;
    const stops: HTMLElement[] = [box, ...results.querySelectorAll('a')];
    const place = stops.indexOf(event.target as HTMLElement);
    if (place < 0 || !stops[place + step]) return;
    event.preventDefault();
    stops[place + step]?.focus();
  });
}

/** Searches as the reader types, and keeps the words in the address for Back and for sharing. */
export function startSearch(
  box: HTMLInputElement,
  status: HTMLElement,
  results: HTMLElement,
): void {
  let loading: Promise<Find | undefined> | undefined;
  let pause: number | undefined;

  const load = (): Promise<Find | undefined> =>
    (loading ??= loadFinder(results.dataset.index!).catch(() => (loading = undefined)));

  async function show(): Promise<void> {
    if (box.value && !status.textContent) status.textContent = 'Searching…';
    const find = await load();
    const query = box.value.trim().slice(0, box.maxLength);
    const found = query ? find?.(query) : undefined;
    results.replaceChildren(...(found ? sectionsOf(found) : []));
    if (found) status.textContent = summaryOf(found, query);
    else status.textContent = query && 'Search did not load. Check your connection and try again.';
  }

  function search(): void {
    const query = box.value.trim();
    history.replaceState(
      null,
      '',
      query ? `?${new URLSearchParams({ q: query })}` : location.pathname,
    );
    void show();
  }

  box.addEventListener('input', () => {
    clearTimeout(pause);
    pause = window.setTimeout(search, TYPING_PAUSE_MS);
  });
  box.form?.addEventListener('submit', (event) => {
    event.preventDefault();
    clearTimeout(pause);
    search();
  });
  followArrowKeys(box, results);

  box.value ||= new URLSearchParams(location.search).get('q') ?? '';
  if (!box.value) box.focus();
  void show();
}
