import { yearPath } from '../../site/page-urls.ts';
import { href, PATHS } from '../../site/paths.ts';
import type { Tournament } from '../../squash/model.ts';
import { whatsNext, type WhatsNext } from '../calendar/whats-next.ts';
import { monthAndYear } from '../dates.ts';
import { manyPages, onePage } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { biggestFirst, hidesChampion, isBig, listingOf, type Listing } from './listing.ts';
import { pastIdsOf, pastYears } from './years.ts';

/** A year with no more than this is shown whole. A fuller one leads with at most as many. */
const MOST_LEADING = 15;

interface YearView {
  title: string;
  /** Biggest first. */
  leading: Listing[];
  restTitle: string;
  /** Newest first. */
  months: { title: string; count: string; tournaments: Listing[] }[];
  hasSwitch: boolean;
}

export interface TournamentsView {
  head: PageHead;
  next: WhatsNext | null;
  years: { year: number; url: string; isShown: boolean }[];
  /** Null until a tournament is over. */
  shown: YearView | null;
}

function yearView(site: Site, year: number): YearView {
  const all = pastIdsOf(site, year)
    .map((id) => site.archive.tournaments.get(id) as Tournament)
    .reverse();
  const isWhole = all.length <= MOST_LEADING;
  const chosen = biggestFirst(isWhole ? all : all.filter(isBig)).slice(0, MOST_LEADING);
  const listed = (events: Tournament[]): Listing[] => events.map((each) => listingOf(site, each));
  const leading = listed(chosen);
  const byMonth = Map.groupBy(
    all.filter((each) => !chosen.includes(each)),
    ({ endDate }) => monthAndYear(endDate),
  );
  const months = [...byMonth].map(([title, events]) => ({
    title,
    count: `${events.length} ${events.length === 1 ? 'tournament' : 'tournaments'}`,
    tournaments: listed(events),
  }));
  return {
    title: `The ${isWhole ? 'tournaments' : 'big events'} of ${year}`,
    leading,
    restTitle: `The ${leading.length > 0 ? 'rest' : 'tournaments'} of ${year}`,
    months,
    hasSwitch: [leading, ...months.map(({ tournaments }) => tournaments)]
      .flat()
      .some(hidesChampion),
  };
}

const yearLinks = (site: Site, shown: number | undefined): TournamentsView['years'] =>
  pastYears(site).map((year) => ({ year, url: href(yearPath(year)), isShown: year === shown }));

/** The latest year, and then what is next. */
export function tournamentsView(site: Site): TournamentsView {
  const [year] = pastYears(site);
  return {
    head: pageHead(site, {
      title: 'Tournaments',
      description: 'The big events of professional squash and their champions, year by year.',
      path: PATHS.tournaments,
    }),
    next: whatsNext(site),
    years: yearLinks(site, year),
    shown: year === undefined ? null : yearView(site, year),
  };
}

/** The latest year has one too, so that a link to it lasts. */
export function tournamentYearView(site: Site, year: number): TournamentsView | null {
  if (!pastYears(site).includes(year)) return null;
  return {
    head: pageHead(site, {
      title: `Tournaments of ${year}`,
      description: `The squash tournaments of ${year} that we cover, and their champions.`,
      path: yearPath(year),
    }),
    next: null,
    years: yearLinks(site, year),
    shown: yearView(site, year),
  };
}

export const TOURNAMENTS = onePage(PATHS.tournaments, tournamentsView, { sitemap: 1 });

export const TOURNAMENT_YEAR = manyPages({
  pattern: yearPath('[year]'),
  items: (site) => pastYears(site).toReversed(),
  address: yearPath,
  view: (site, { year }) => tournamentYearView(site, Number(year)),
  sitemap: 2,
});
