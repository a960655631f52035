import { HOME, HOME_ALIAS } from './home/home.ts';
import { ARTICLE } from './articles/article.ts';
import { ARTICLES, ARTICLES_OF_YEAR } from './articles/articles.ts';
import { CATALOGUE, MENU_TOURNAMENTS, MENU_YEARS } from './shell/catalogue.ts';
import { TOURNAMENT_YEAR, TOURNAMENTS } from './tournaments/tournaments.ts';
import { CALENDAR_PAGE } from './calendar/calendar-page.ts';
import { PLAYER_CALENDAR, SEASON_CALENDAR } from './calendar/subscriptions.ts';
import { PLAYERS } from './players/players.ts';
import { LATER_RANKINGS, RANKINGS } from './rankings/rankings.ts';
import { LATER_RATINGS, RATINGS } from './ratings/ratings.ts';
import { FEAT } from './stats/feat.ts';
import { STATS, TOUR_STATS } from './stats/stats.ts';
import { COMPARE, COMPARE_LIST, COMPARED_PLAYER } from './compare/compare.ts';
import { RECORD } from './record/record.ts';
import { ABOUT } from './about/about.ts';
import { ADMIN, DEBUG, NOT_FOUND } from './shell/bare-pages.ts';
import { FAVICON, ICON, MANIFEST } from './shell/icons.ts';
import { FLAG } from './flags/flags.ts';
import { PICTURE } from './pictures/picture-files.ts';
import { PLACEHOLDER } from './pictures/placeholder.ts';
import { SEARCH, SEARCH_INDEX } from './search/search.ts';
import { SEARCH_MATCHES } from './search/matches-by-year.ts';
import { SEARCH_WORDS } from './search/written-words.ts';
import { FEED } from './feeds/feed.ts';
import { SUBSCRIBE } from './feeds/subscribe.ts';
import { DAILY } from './feeds/daily.ts';
import { CALENDAR } from './feeds/calendar.ts';
import { SHARE_CARD } from './cards/share-card.ts';
import { ROBOTS, sitemapOf } from './feeds/sitemap.ts';
import { HOST_RULES } from './host/host-rules.ts';
import { FORWARDING_PAGE } from './host/forwarding-pages.ts';
import { LINK_LOOKUP } from './host/link-lookups.ts';
import { OUTCOMES } from './reader/outcomes.ts';
import { PREVIEW } from './preview/preview.ts';
import { PLAYER } from './players/player.ts';
import { MATCH_LIST } from './tournaments/match-list.ts';
import { SERIES } from './series/series.ts';
import { DAY } from './day/day.ts';
import { TODAY } from './day/today.ts';
import { onePage, type Page, type Route } from './route.ts';
import type { Site } from './site.ts';

/** In the order in which a change reaches them: the most read first, and the most numerous last. */
const CONTENT: Route[] = [
  HOME,
  HOME_ALIAS,
  TODAY,
  MENU_YEARS,
  MENU_TOURNAMENTS,
  CATALOGUE,
  TOURNAMENTS,
  CALENDAR_PAGE,
  TOURNAMENT_YEAR,
  ARTICLES,
  ARTICLES_OF_YEAR,
  PLAYERS,
  RANKINGS,
  RATINGS,
  STATS,
  COMPARE,
  COMPARE_LIST,
  RECORD,
  ABOUT,
  SUBSCRIBE,
  ADMIN,
  DEBUG,
  NOT_FOUND,
  PICTURE,
  PLACEHOLDER,
  FAVICON,
  ICON,
  MANIFEST,
  FLAG,
  SEARCH,
  SEARCH_INDEX,
  SEARCH_MATCHES,
  SEARCH_WORDS,
  FEED,
  DAILY,
  SEASON_CALENDAR,
  CALENDAR,
  SHARE_CARD,
  ROBOTS,
  HOST_RULES,
  LINK_LOOKUP,
  OUTCOMES,
  LATER_RANKINGS,
  LATER_RATINGS,
  TOUR_STATS,
  FEAT,
  ARTICLE,
  PREVIEW,
  PLAYER,
  COMPARED_PLAYER,
  MATCH_LIST,
  SERIES,
  DAY,
  PLAYER_CALENDAR,
  FORWARDING_PAGE,
];

export const [SITEMAP, SITEMAP_PART] = sitemapOf(CONTENT);

/** Tells the publisher which revision the other pages show, so it comes last. */
export const RELEASE_NOTE = onePage('/release.json', ({ revision }) => ({ revision }));

/** One entry for each file in `src/pages`. A build fails if the two differ. */
export const ROUTES: Route[] = [...CONTENT, SITEMAP, SITEMAP_PART, RELEASE_NOTE];

export const allPages = (site: Site): Page[] => ROUTES.flatMap((route) => route.pages(site));
