import { playerPath } from '../../site/page-urls.ts';
import { href, PATHS } from '../../site/paths.ts';
import { playerName, type Archive } from '../../squash/archive.ts';
import { countryOf } from '../../squash/players/career.ts';
import { hasPage } from '../../squash/players/entries.ts';
import { DRAW_NAMES, type DrawName } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { currentStanding } from '../../squash/tour/rankings/current.ts';
import { listsOf } from '../../squash/tour/rankings/index.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { longDay } from '../dates.ts';
import { monthOf } from '../matches/result-line.ts';
import { onePage } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { switched } from '../spoilers/index.ts';
import { LISTING_NOTE, ratingTable } from './rating-table.ts';

export interface TableRow {
  place: number;
  name: string;
  /** Null for a player who has no page. */
  url: string | null;
  country: string | null;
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
}

export interface RatingsView {
  head: PageHead;
  note: string;
  ratings: TableView[];
  rankings: TableView[];
}

const named = derive((archive: Archive, id: string): Pick<TableRow, 'name' | 'url' | 'country'> => {
  const player = archive.players.get(id);
  return {
    name: playerName(archive, id),
    url: hasPage(archive, id) ? href(playerPath(id)) : null,
    country: player ? countryOf(archive, player) : null,
  };
});

function climbsFrom(
  earlier: [id: string, place: number][] | undefined,
): (id: string, place: number) => TableRow['climb'] {
  const places = new Map(earlier);
  return (id, place) => (earlier ? (places.has(id) ? places.get(id)! - place : 'new') : null);
}

/** A result redoes only its own draw's, and not this morning's. */
const ratingsOf = derive((archive: Archive, draw: DrawName): TableView | [] => {
  const table = ratingTable(archive, draw);
  if (!table) return [];
  const { rows, asOf, earlier } = table;
  const climbOf = climbsFrom(earlier?.rows.map(({ player, place }) => [player.id, place]));
  const ranks = rows.map(({ player }) => currentStanding(archive, player.id)?.rank ?? null);
  const hasRanks = ranks.some((rank) => rank !== null);
  return {
    id: draw,
    title: `${DRAW_TITLES[draw]} ratings`,
    note: `After play on ${longDay(asOf)}${earlier ? `, with places moved since ${longDay(earlier.asOf)}` : ''}.`,
    headings: hasRanks ? ['Rating', 'World rank'] : ['Rating'],
    rows: rows.map(({ player, rating, place }, index) => ({
      place,
      ...named(archive, player.id),
      climb: climbOf(player.id, place),
      figures: [`${rating.points}`, ...(hasRanks ? [`${ranks[index] ?? '–'}`] : [])],
      detail: `± ${rating.plusMinus} · ${monthOf(rating.asOf)}`,
    })),
  };
});

function rankingsOf(archive: Archive, draw: DrawName): TableView | [] {
  const [list, before] = listsOf(archive, draw).slice(-2).reverse();
  if (!list) return [];
  const climbOf = climbsFrom(before?.entries.map(({ playerId, rank }) => [playerId, rank]));
  const depthBefore = before?.entries.at(-1)?.rank ?? 0;
  const hasPoints = list.entries.some(({ points }) => points !== null);
  return {
    id: `world-${draw}`,
    title: `${DRAW_TITLES[draw]} world rankings`,
    note: `The list of ${longDay(list.date)}${before ? `, with places moved since ${longDay(before.date)}` : ''}.`,
    headings: hasPoints ? ['Points'] : [],
    rows: list.entries.map(({ playerId, rank, points }) => {
      const climb = climbOf(playerId, rank);
      return {
        place: rank,
        ...named(archive, playerId),
        // A shorter list before says nothing of those below its end.
        climb: climb === 'new' && rank > depthBefore ? null : climb,
        figures: hasPoints ? [points?.toLocaleString('en-GB') ?? '–'] : [],
      };
    }),
  };
}

export function ratingsView(site: Site): RatingsView {
  const { archive } = site;
  return {
    head: pageHead(site, {
      title: 'Ratings',
      description: 'Our model’s ratings of squash players in full, and the world rankings.',
      path: PATHS.ratings,
    }),
    note: `${LISTING_NOTE} Under each name: how far out the rating may be, and when it last changed.`,
    ratings: DRAW_NAMES.flatMap((draw) => ratingsOf(archive, draw)),
    rankings: DRAW_NAMES.flatMap((draw) => rankingsOf(archive, draw)),
  };
}

export const RATINGS = onePage(PATHS.ratings, (site) => switched(site, ratingsView), {
  sitemap: 1,
});
