import {
  countOf,
  fits,
  readFilter,
  writeFilter,
  type CareerFilter,
  type Traits,
} from '../../site/career-filter.ts';

function traitsOf({ dataset: event }: HTMLElement, row: HTMLElement): Traits {
  const rank = row.querySelector('.rank')?.textContent.replace(/\D/g, '');
  return {
    year: event.year ?? '',
    tier: event.tier ?? null,
    rank: rank ? Number(rank) : null,
    kinds: row.dataset.kinds?.split(' ') ?? [],
  };
}

function describe(matches: Traits[]): string {
  if (matches.length === 0) return 'No match here fits these filters.';
  const walkovers = countOf(matches, 'walkovers');
  const more = walkovers > 0 ? `, and ${walkovers} walkover${walkovers > 1 ? 's' : ''}` : '';
  return `Won ${countOf(matches, 'wins')}, lost ${countOf(matches, 'defeats')}${more}.`;
}

/** Works `components/player/Filters.astro`. The filter is kept in the address's fragment. */
export function startFiltering(form: HTMLFormElement): void {
  const section = form.closest('section')!;
  const selects = [...form.querySelectorAll('select')];
  const [shown, hidden] = form.querySelectorAll('[role=status] span');
  const clear = form.querySelector('button')!;

  function hideMisfits(filter: CareerFilter): [event: HTMLElement, match: Traits][] {
    const kept: [HTMLElement, Traits][] = [];
    for (const event of section.querySelectorAll<HTMLElement>('[data-year]')) {
      event.hidden = true;
      for (const row of event.querySelectorAll('li')) {
        const match = traitsOf(event, row);
        row.hidden = !fits(match, filter);
        if (row.hidden) continue;
        event.hidden = false;
        kept.push([event, match]);
      }
    }
    return kept;
  }

  function apply(): void {
    const filter = readFilter(location.hash);
    for (const select of selects) {
      const value = filter[select.name as keyof CareerFilter] ?? '';
      // A link may ask for what is not on offer, and the reader must see that it did.
      if (![...select.options].some((option) => option.value === value))
        select.add(new Option(value, value));
      select.value = value;
      select.parentElement!.hidden = select.length === 1;
    }
    const kept = hideMisfits(filter);
    clear.hidden = selects.every(({ value }) => !value);
    const tally = (otherSide: string): string =>
      describe(kept.flatMap(([event, match]) => (event.closest(otherSide) ? [] : match)));
    shown!.textContent = clear.hidden ? '' : tally('.no-result');
    hidden!.textContent = clear.hidden ? '' : tally('.result');
  }

  function choose(filter: CareerFilter): void {
    history.replaceState(history.state, '', `#${writeFilter(filter)}`);
    apply();
  }

  function open(): void {
    apply();
    if (clear.hidden) return;
    section.scrollIntoView();
    form.focus({ preventScroll: true });
  }

  form.onchange = () => choose(Object.fromEntries(selects.map(({ name, value }) => [name, value])));
  clear.onclick = () => {
    choose({});
    form.focus({ preventScroll: true });
  };
  // These are only for readers without scripts, and would pull the page past the filters.
  for (const landing of section.querySelectorAll('.landing')) landing.remove();
  addEventListener('hashchange', open);
  // A link to the filter in force changes no address.
  addEventListener('click', ({ target }) => {
    if ((target as Element).closest('a')?.href === location.href) open();
  });
  // After Back, the browser returns to where the reader was.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type === 'navigate') open();
  else apply();
}
