import { LOCALE } from '../../site/constants.ts';
import { href } from '../../site/paths.ts';
import { element } from '../element.ts';
import type { Hit } from './entries.ts';
import { FIRST_MATCHES, type Found } from './find.ts';

const GROUPS = [
  { kind: 'players', title: 'Players', one: 'player', many: 'players', atFirst: 6 },
  { kind: 'tournaments', title: 'Tournaments', one: 'tournament', many: 'tournaments', atFirst: 6 },
  { kind: 'series', title: 'Series', one: 'series', many: 'series', atFirst: 4 },
  { kind: 'matches', title: 'Matches', one: 'match', many: 'matches', atFirst: FIRST_MATCHES },
  { kind: 'writing', title: 'In our writing', one: 'story', many: 'stories', atFirst: 10 },
] as const;

const MORE = 50;

function row({ path, title, detail }: Hit): HTMLLIElement {
  const name = element('span', { className: 'headline' }, title);
  const small = element('small', { className: 'block text-sm text-muted' }, detail);
  const className = 'block py-3 text-lg hover:text-accent';
  const link = element('a', { href: href(path), className }, name, ' ', small);
  return element('li', { className: 'border-b border-line' }, link);
}

/** The same search, for this many matches. It gives null if it failed or was overtaken. */
type FindMore = (wanted: number) => Promise<Found | null>;

function section(group: (typeof GROUPS)[number], found: Found, findMore: FindMore): HTMLElement {
  const { kind, many, title, atFirst } = group;
  const className = 'grid grid-cols-[repeat(auto-fill,minmax(min(24rem,100%),1fr))] gap-x-8';
  const list = element('ul', { className });
  const more = element('button', { className: 'action mt-4' }, `More ${many}`);
  const listed = new Set<string>();
  const isPartial = (): boolean => kind === 'matches' && found.isPartial;

  function add(count: number): HTMLElement[] {
    const unlisted = found[kind].filter(({ path }) => !listed.has(path));
    const hits = unlisted.slice(0, count);
    for (const { path } of hits) listed.add(path);
    const rows = hits.map(row);
    list.append(...rows);
    more.hidden = unlisted.length <= count && !isPartial();
    return rows;
  }

  add(atFirst);
  more.addEventListener('click', async () => {
    const longer = isPartial() ? await findMore(listed.size + MORE) : found;
    if (!longer) return;
    found = longer;
    add(MORE)[0]?.querySelector('a')?.focus();
  });
  const heading = element('h2', { className: 'kicker' }, title);
  return element('section', { className: 'court-line mt-6' }, heading, list, more);
}

const groupsIn = (found: Found): (typeof GROUPS)[number][] =>
  GROUPS.filter(({ kind }) => found[kind].length > 0);

export function sectionsOf(found: Found, findMore: FindMore): HTMLElement[] {
  return groupsIn(found).map((group) => section(group, found, findMore));
}

export function summaryOf(found: Found, query: string): string {
  const counts = groupsIn(found).map(({ kind, one, many }) => {
    const { length } = found[kind];
    const orMore = kind === 'matches' && found.isPartial ? ' or more' : '';
    return `${length.toLocaleString(LOCALE)}${orMore} ${length === 1 ? one : many}`;
  });
  return counts.length > 0
    ? new Intl.ListFormat(LOCALE).format(counts)
    : `Nothing found for “${query}”. Try fewer words.`;
}
