import { href } from '../../site/paths.ts';
import { partOf, wordsPath, type WrittenWords } from '../../views/search/word-parts.ts';
import type { SearchIndex } from '../../views/search/search.ts';
import { matchesPath } from '../../views/search/year-parts.ts';
import { fileReader } from '../file-reader.ts';
import { finder, wordsToFind, FIRST_MATCHES, type Find, type Found } from './find.ts';
import { sectionsOf, summaryOf } from './results.ts';

/** Long enough that a screen reader is not told a count for every letter. */
const TYPING_PAUSE_MS = 120;
const NOT_LOADED = 'Search did not load. Check your connection and try again.';
const ARROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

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
  const read = fileReader();
  const resultsSwitch = document.querySelector<HTMLInputElement>('#show-results');
  let find: Find | null = null;
  let pause: number | undefined;
  let turns = 0;

  async function show(): Promise<void> {
    const turn = ++turns;
    const query = box.value.trim().slice(0, box.maxLength);
    if (query && !status.textContent) status.textContent = 'Searching…';
    const parts = [...new Set(wordsToFind(query).map(partOf))];
    const [index, ...words] = await Promise.all([
      read<SearchIndex>(results.dataset.index!),
      ...parts.map((part) => read<WrittenWords>(href(wordsPath(part)))),
    ]);
    find ??= index && finder(index, (year) => read(href(matchesPath(year))));
    const written = words.flatMap((part) => part ?? []);
    const showsResults = resultsSwitch?.checked ?? false;
    const gap = words.includes(null) ? ' · Our writing did not load, so it was not searched.' : '';

    async function findAndTell(wanted: number): Promise<Found | null> {
      if (turn !== turns) return null;
      const found = query && find ? await find(query, { showsResults, written, wanted }) : null;
      if (turn !== turns) return null;
      status.textContent = found ? summaryOf(found, query) + gap : query && NOT_LOADED;
      return found;
    }

    const found = await findAndTell(FIRST_MATCHES);
    if (turn === turns) results.replaceChildren(...(found ? sectionsOf(found, findAndTell) : []));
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
  resultsSwitch?.addEventListener('change', show);
  followArrowKeys(box, results);

  box.value ||= new URLSearchParams(location.search).get('q') ?? '';
  if (!box.value) box.focus();
  void show();
}
