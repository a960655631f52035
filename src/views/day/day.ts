import { DateTime } from 'luxon';
import { dayPath, tournamentPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { tournamentOf } from '../../squash/archive.ts';
import type { Tournament } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { counted, listed } from '../../squash/text/wording.ts';
import { levelBesideName, weightOf } from '../../squash/tour/levels.ts';
import type { Article } from '../articles/published.ts';
import { teaserOf, type TeaserView } from '../articles/teaser.ts';
import { longDay, shortDay, weekdayAndDay } from '../dates.ts';
import { denseRow, type DenseRow } from '../matches/match-row.ts';
import { dateOf } from '../matches/result-line.ts';
import { manyPages } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import {
  isFresh,
  morningOn,
  switched,
  waitsForSwitch,
  wholeOf,
  type Switched,
} from '../spoilers/index.ts';
import { placeOf } from '../tournaments/tournament-card.ts';
import { dayLink, type DayLink } from './day-link.ts';
import { dayOfPlayAfter, daysOfPlay, matchesOn } from './days-of-play.ts';

const TWO_DAYS_MS = 2 * 86_400_000;

/** A tournament's share of a day. Each keeps its own clock, so they are not interleaved. */
export interface EventPlay {
  name: string;
  url: string;
  level: string | null;
  place: string;
  matches: DenseRow[];
  /** How our picks fared, once any is scored. */
  tally: { text: string; isFresh: boolean } | null;
}

interface Neighbour extends DayLink {
  label: string;
}

export interface DayPlay {
  /** "Saturday 5 June 2030". */
  title: string;
  events: Switched<EventPlay[]>;
  articles: TeaserView[];
  previous: Neighbour | null;
  next: Neighbour | null;
  hasSwitch: boolean;
}

function eventPlay(tournament: Tournament, matches: DenseRow[]): EventPlay {
  const judged = matches.filter(({ verdict }) => verdict);
  const scored = judged.filter(({ isPickFromModel }) => !isPickFromModel);
  const right = scored.filter(({ verdict }) => verdict?.tone === 'right').length;
  const rest = judged.length > scored.length ? ' (not counting the model’s)' : '';
  const text = `Our picks: ${right} of ${scored.length} right${rest}`;
  return {
    name: tournament.name,
    url: href(tournamentPath(tournament)),
    level: levelBesideName(tournament),
    place: placeOf(tournament),
    matches,
    tally: scored[0] ? { text, isFresh: scored[0].isFresh } : null,
  };
}

/** When it went out, by its tournament's clock if it has one. */
function dayOf({ archive }: Site, { tourn_id, published_at }: Article): string | null {
  const zone = archive.tournaments.get(tourn_id ?? 0)?.timeZone;
  return zone ? DateTime.fromISO(published_at, { zone }).toISODate() : published_at.slice(0, 10);
}

const articlesOn = derive((site: Site, day: string) => {
  // Zones are slow to read, and move a date by a day at most.
  const isNear = ({ published_at }: Article): boolean =>
    Math.abs(Date.parse(published_at) - Date.parse(day)) < TWO_DAYS_MS;
  return site.articles.filter((article) => isNear(article) && dayOf(site, article) === day);
});

function eventsOn(site: Site, day: string): EventPlay[] {
  const { archive } = site;
  // Through the whole site's days, so that no morning needs an index of its own.
  const matches = matchesOn(wholeOf(site).archive, day).flatMap(
    ({ id }) => archive.matches.get(id) ?? [],
  );
  return [...Map.groupBy(matches, (match) => tournamentOf(archive, match))]
    .sort(([a], [b]) => weightOf(b) - weightOf(a))
    .map(([tournament, own]) =>
      eventPlay(
        tournament,
        own.map((match) => denseRow(site, match)),
      ),
    );
}

/** `morning` gives what stands while results are hidden. */
export function dayPlay(
  site: Site,
  day: string,
  morning: (site: Site, day: string) => Site,
): DayPlay | null {
  const { archive } = site;
  const matches = matchesOn(archive, day);
  if (matches.length === 0) return null;
  const year = day.slice(0, 4);
  const link = (step: number): Neighbour | null => {
    const other = dayOfPlayAfter(archive, day, step);
    if (!other) return null;
    const label = (other.startsWith(year) ? shortDay : dateOf)(other);
    return { label, ...dayLink(site, other) };
  };
  const isReached = matches.some(({ tournamentId: id }) => isFresh(site, { id }));
  const articles = articlesOn(site, day).map((article) => teaserOf(site, article));
  return {
    title: `${weekdayAndDay(day)} ${year}`,
    events: switched(site, (seen) => eventsOn(seen, day), {
      isReached,
      morning: isReached ? morning(site, day) : site,
    }),
    articles,
    previous: link(-1),
    next: link(1),
    hasSwitch:
      articles.some(({ tellsResults }) => tellsResults) ||
      matches.some((match) => waitsForSwitch(site, match)),
  };
}

export interface DayView {
  head: PageHead;
  play: DayPlay;
}

export function dayView(site: Site, day: string): DayView | null {
  const play = dayPlay(site, day, morningOn);
  if (!play) return null;
  const count = counted(
    play.events.shown.flatMap(({ matches }) => matches).length,
    'match',
    'matches',
  );
  const events = listed(play.events.shown.map(({ name }) => `the ${name}`));
  return {
    head: pageHead(site, {
      title: `Order of play, ${longDay(day)}`,
      description: `Times, odds and picks for ${count} at ${events}.`,
      path: dayPath(day),
    }),
    play,
  };
}

export const DAY = manyPages({
  pattern: '/day/[day]',
  items: ({ archive }) => daysOfPlay(archive),
  address: dayPath,
  view: (site, { day = '' }) => dayView(site, day),
  sitemap: 5,
});
