import { PATHS } from '../../site/paths.ts';
import type { Tournament } from '../../squash/model.ts';
import { addDays } from '../../squash/time/venue-day.ts';
import { monthAndYear } from '../dates.ts';
import { absoluteUrl, SEASON_CALENDAR_PATH, subscriptionUrl } from '../feeds/addresses.ts';
import { onePage } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { todayAt } from '../spoilers/index.ts';
import { biggestFirst, listingOf, type Listing } from '../tournaments/listing.ts';
import { DAYS_IN_WEEK, firstDayOf, isToCome, tournamentsAhead } from './season.ts';

export interface CalendarPageView {
  head: PageHead;
  /** This week, and then each month that has a tournament to come. */
  periods: { title: string; tournaments: Listing[] }[];
  subscription: { url: string; address: string };
}

/** A venue's day stands still until its tournament's eve, so only such a one can tell the date. */
function lastDayOfWeek(site: Site, ahead: Tournament[]): string | undefined {
  return ahead.flatMap((tournament) => {
    const today = todayAt(site, tournament);
    const isNear = today !== null && addDays(today, 1) >= firstDayOf(site, tournament.id);
    return isNear ? addDays(today, DAYS_IN_WEEK - 1) : [];
  })[0];
}

export function calendarPageView(site: Site): CalendarPageView {
  const ahead = tournamentsAhead(site);
  const weekEnds = lastDayOfWeek(site, ahead) ?? '';
  const thisWeek = ahead.filter(({ id }) => firstDayOf(site, id) <= weekEnds);
  const byMonth = Map.groupBy(ahead.slice(thisWeek.length), ({ id }) =>
    monthAndYear(firstDayOf(site, id)),
  );
  const underWayFirst = biggestFirst(thisWeek).sort(
    (a, b) => Number(isToCome(site, a.id)) - Number(isToCome(site, b.id)),
  );
  return {
    head: pageHead(site, {
      title: 'Calendar',
      description: 'The squash tournaments under way and to come, and a calendar to subscribe to.',
      path: PATHS.calendar,
    }),
    periods: [['This week', underWayFirst] as const, ...byMonth]
      .filter(([, { length }]) => length > 0)
      .map(([title, events]) => ({
        title,
        tournaments: events.map((each) => listingOf(site, each)),
      })),
    subscription: {
      url: subscriptionUrl(SEASON_CALENDAR_PATH),
      address: absoluteUrl(SEASON_CALENDAR_PATH),
    },
  };
}

export const CALENDAR_PAGE = onePage(PATHS.calendar, calendarPageView, { sitemap: 1 });
