import { playerPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, type Archive } from '../../squash/archive.ts';
import { countryOf } from '../../squash/players/career.ts';
import { hasPage } from '../../squash/players/entries.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { manyPages, type Route } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';

/* Tables of players by place, a page at a time: what the ratings and the world rankings share. */

const ROWS_A_PAGE = 50;

export interface NamedPlayer {
  name: string;
  /** Null for a player who has no page. */
  url: string | null;
  country: string | null;
}

export interface TableRow extends NamedPlayer {
  place: number;
  /** Places climbed since the table before; null if there was none. */
  climb: number | 'new' | null;
  /** The points, and then what the table's other headings name. */
  figures: string[];
  /** Under the name. */
  detail?: string;
}

export interface TableView {
  id: string;
  title: string;
  note: string;
  headings: string[];
  rows: TableRow[];
  /** Of this table, if it has more than one. */
  pages: { url: string; label: string; isCurrent: boolean }[];
}

export type WholeTable = Omit<TableView, 'pages'>;

/** Which page of which tables. */
export interface Paging {
  path: string;
  page: number;
  /** The last page takes all the rows that are left. */
  last: number;
}

export const named = derive((archive: Archive, id: string): NamedPlayer => {
  const player = archive.players.get(id);
  return {
    name: playerName(archive, id),
    url: hasPage(archive, id) ? href(playerPath(id)) : null,
    country: player ? countryOf(archive, player) : null,
  };
});

export function climbsFrom(
  earlier: [id: string, place: number][] | undefined,
): (id: string, place: number) => TableRow['climb'] {
  const places = new Map(earlier);
  return (id, place) => (earlier ? (places.has(id) ? places.get(id)! - place : 'new') : null);
}

export const pagesFor = (rows: number): number => Math.max(1, Math.ceil(rows / ROWS_A_PAGE));

const pagePath = (path: string, page: number): string => (page > 1 ? `${path}/${page}` : path);

/** One page of each table, without those that end before it. */
export function paged(tables: WholeTable[], { path, page, last }: Paging): TableView[] {
  return tables.flatMap((table) => {
    const count = Math.min(last, pagesFor(table.rows.length));
    if (page > count) return [];
    const [start, end] = [
      (each: number): number => ROWS_A_PAGE * (each - 1),
      (each: number): number => (each < count ? ROWS_A_PAGE * each : table.rows.length),
    ];
    const numbers = count > 1 ? Array.from({ length: count }, (_, index) => index + 1) : [];
    return {
      ...table,
      rows: table.rows.slice(start(page), end(page)),
      pages: numbers.map((each) => ({
        url: `${href(pagePath(path, each))}#${table.id}`,
        label: [...new Set([start(each) + 1, end(each)])].join('–'),
        isCurrent: each === page,
      })),
    };
  });
}

export function pagedHead(
  site: Site,
  { path, page }: Paging,
  title: string,
  description: string,
): PageHead {
  return pageHead(site, {
    title: page > 1 ? `${title}, page ${page}` : title,
    description,
    path: pagePath(path, page),
  });
}

/** The pages after the first, at `PATH/2` and so on. */
export function laterPages<View>(
  path: string,
  lastPage: (site: Site) => number,
  view: (site: Site, page: number) => View,
): Route<View, number> {
  return manyPages({
    pattern: `${path}/[page]`,
    items: (site) => Array.from({ length: lastPage(site) - 1 }, (_, index) => index + 2),
    address: (page) => pagePath(path, page),
    view: (site, { page }) => view(site, Number(page)),
  });
}
