import * as fc from 'fast-check';
import { htmlToText } from 'html-to-text';
import { expect, test } from 'vitest';
import { forecastOf } from '../../../src/squash/forecast/index.ts';
import { ARTICLE } from '../../../src/views/articles/article.ts';
import { PLAYER_CALENDAR, SEASON_CALENDAR } from '../../../src/views/calendar/subscriptions.ts';
import { COMPARED_PLAYER } from '../../../src/views/compare/compare.ts';
import { DAY } from '../../../src/views/day/day.ts';
import { CALENDAR } from '../../../src/views/feeds/calendar.ts';
import { DAILY } from '../../../src/views/feeds/daily.ts';
import { FEED } from '../../../src/views/feeds/feed.ts';
import { HOME } from '../../../src/views/home/home.ts';
import { LINK_LOOKUP } from '../../../src/views/host/link-lookups.ts';
import { OUTCOMES } from '../../../src/views/reader/outcomes.ts';
import type { Route } from '../../../src/views/route.ts';
import { ROUTES, SITEMAP } from '../../../src/views/routes.ts';
import { SEARCH_MATCHES, spoilersIn } from '../../../src/views/search/matches-by-year.ts';
import { SEARCH_WORDS } from '../../../src/views/search/written-words.ts';
import { toSite, type Site } from '../../../src/views/site.ts';
import { morningOf } from '../../../src/views/spoilers/index.ts';
import { liveTours, playTour } from '../../support/live-tour.ts';

/**
 * These have no switch, and list every pairing, so they are compared without the later ones. Search
 * is told which those are, and leaves them out.
 */
const LISTS_EVERY_PAIRING: Route[] = [
  ...[FEED, DAILY, CALENDAR, SEASON_CALENDAR, PLAYER_CALENDAR, SITEMAP, LINK_LOOKUP],
  ...[SEARCH_MATCHES, SEARCH_WORDS, OUTCOMES],
];

const withoutResults = (html: string) =>
  htmlToText(html, { selectors: [{ selector: '.result', format: 'skip' }] });

/** What is read of the views that hide by a mark, and not by having two sides. */
const MARKED = new Map<Route, (view) => unknown>([
  [ARTICLE, (view) => ({ ...view, html: withoutResults(view.html) })],
  [
    COMPARED_PLAYER,
    (view) => ({
      ...view,
      ...view.settled,
      meetings: view.meetings.filter((each) => !each.isUnknown),
    }),
  ],
  [OUTCOMES, (view) => Object.entries(view).filter(([, { isFresh }]) => !isFresh)],
]);

const hiddenSide = (_key: string, value) =>
  value?.shown !== undefined && value.hidden !== undefined ? { hidden: value.hidden } : value;

/** Each of a route's pages as a reader sees it with results hidden. */
function switchOffPages(route: Route, site: Site, isLeftOut: (file: string) => boolean) {
  const read = MARKED.get(route) ?? ((view) => view);
  return route
    .pages(site)
    .filter(({ file }) => !isLeftOut(file))
    .map(({ file, view }) => [file, JSON.parse(JSON.stringify(read(view(site)), hiddenSide))]);
}

/** As the server does, logs beside each pick a forecast that has seen every result so far. */
function logForecasts(snapshot: ReturnType<typeof playTour>['snapshot']) {
  const { archive } = toSite(snapshot);
  for (const { id, id_name_one, id_name_two, pick_log } of snapshot.matches) {
    if (!pick_log) continue;
    const { chanceOne } = forecastOf(archive, archive.matches.get(id)!);
    const [winner, loser] =
      chanceOne < 0.5 ? [id_name_two, id_name_one] : [id_name_one, id_name_two];
    const chance = Math.max(chanceOne, 1 - chanceOne);
    const scores = { '3-0': chance, '0-3': 1 - chance };
    pick_log.forecasts = [{ at: pick_log.changes[0]!.at, winner, loser, chance, scores }];
  }
}

test('swapping unknown results and fresh reports changes no page with results hidden, but for later pairings', async () => {
  let swapsThatShow = 0;
  await fc.assert(
    fc.property(liveTours, (tour) => {
      const [real, swapped] = [playTour(tour), playTour(tour, { swaps: true })];
      const { today, laterPairings } = real;
      for (const { snapshot } of [real, swapped]) logForecasts(snapshot);
      const sites = [real, swapped].map(({ snapshot }) => toSite(snapshot));
      const withoutLater = [real, swapped].map(({ snapshot }) =>
        toSite({
          ...snapshot,
          matches: snapshot.matches.filter(({ id }) => !laterPairings.includes(id)),
        }),
      );
      for (const route of ROUTES) {
        const isAboutLater = (file: string) =>
          route === DAY
            ? file.split('/')[2]! > today
            : laterPairings.some((id) => new RegExp(`\\b${id}\\b`).test(file));
        const [one, other] = (LISTS_EVERY_PAIRING.includes(route) ? withoutLater : sites).map(
          (site) => switchOffPages(route, site, isAboutLater),
        );
        expect(other, route.pattern).toEqual(one);
      }
      const [home, otherHome] = sites.map((site) => JSON.stringify(HOME.view(site, {})));
      if (home !== otherHome) swapsThatShow++;
    }),
    { seed: 22, numRuns: 12, endOnFailure: true },
  );
  expect(swapsThatShow).toBeGreaterThan(6);
}, 60_000);

test('the morning hides no more than the unknown results and the pairings that rest on them', async () => {
  await fc.assert(
    fc.property(liveTours, (tour) => {
      const { snapshot, laterPairings, unknownResults } = playTour(tour);
      const site = toSite(snapshot);
      const { matches } = morningOf(site).archive;
      const differing = [...site.archive.matches.values()]
        .filter((match) => matches.get(match.id) !== match)
        .map(({ id }) => id);
      expect(differing.sort()).toEqual([...laterPairings, ...unknownResults].sort());
      expect([2, 3].flatMap((id) => spoilersIn(site, id)).sort()).toEqual(laterPairings);
    }),
    { seed: 22, numRuns: 200 },
  );
});
