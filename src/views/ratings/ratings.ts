import { PATHS } from '../../site/paths.ts';
import type { Archive } from '../../squash/archive.ts';
import { DRAW_NAMES, type DrawName } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { currentStanding } from '../../squash/tour/rankings/current.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { longDay } from '../dates.ts';
import { monthOf } from '../matches/result-line.ts';
import { onePage } from '../route.ts';
import type { PageHead, Site } from '../site.ts';
import { freshTournaments, switched, wholeOf, type Switched } from '../spoilers/index.ts';
import {
  climbsFrom,
  laterPages,
  named,
  paged,
  pagedHead,
  pagesFor,
  type TableView,
  type WholeTable,
} from './places.ts';
import { mostListed, ratingTable } from './rating-table.ts';

export interface RatingsView {
  head: PageHead;
  page: number;
  ratings: TableView[];
}

/** A result redoes only its own draw's, and not this morning's. */
const ratingsOf = derive((archive: Archive, draw: DrawName): WholeTable | [] => {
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
      detail: monthOf(rating.asOf),
    })),
  };
});

const lastPage = derive((site: Site): number => {
  const freshFrom = freshTournaments(site)[0]?.endDate;
  return pagesFor(Math.max(...DRAW_NAMES.map((draw) => mostListed(site.archive, draw, freshFrom))));
});

export function ratingsView(site: Site, page = 1): RatingsView {
  const paging = { path: PATHS.ratings, page, last: lastPage(wholeOf(site)) };
  const tables = DRAW_NAMES.flatMap((draw) => ratingsOf(site.archive, draw));
  return {
    head: pagedHead(site, paging, 'Ratings', 'Our model’s ratings of squash players in full.'),
    page,
    ratings: paged(tables, paging),
  };
}

const switchedRatings = (site: Site, page?: number): Switched<RatingsView> =>
  switched(site, (each) => ratingsView(each, page));

export const RATINGS = onePage(PATHS.ratings, (site) => switchedRatings(site), { sitemap: 1 });
export const LATER_RATINGS = laterPages(PATHS.ratings, lastPage, switchedRatings);
