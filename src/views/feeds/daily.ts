import { DateTime } from 'luxon';
import { amendmentKey, dayId } from '../../api/records/amendment.ts';
import { dayPath, matchPath } from '../../site/page-urls.ts';
import { PATHS } from '../../site/paths.ts';
import { tournamentOf } from '../../squash/archive.ts';
import { byStart } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { counted, listed } from '../../squash/text/wording.ts';
import { longDay, whenView } from '../dates.ts';
import { daysOfPlay, matchesOn } from '../day/days-of-play.ts';
import { modelPickView } from '../matches/forecast.ts';
import { matchupOf, stageOf } from '../matches/match-row.ts';
import { openingOf } from '../matches/written.ts';
import { onePage } from '../route.ts';
import type { Site } from '../site.ts';
import { isFresh, morningOfMatch, todayAt } from '../spoilers/index.ts';
import { absoluteUrl, idBaseOf } from './addresses.ts';
import { authorOf, feedsChanged, latestOf, type FeedItem, type FeedView } from './atom.ts';
import { digestHtml, type DigestMatch } from './digest-html.ts';

const DAYS_KEPT = 10;

const hasPick = ({ prediction }: Match): boolean => prediction !== '';

function daysBegun(site: Site): [day: string, matches: Match[]][] {
  const days: [string, Match[]][] = [];
  for (const day of daysOfPlay(site.archive).toReversed()) {
    const matches = matchesOn(site.archive, day).filter(
      ({ schedule, tournamentId }) =>
        schedule === 'scheduled' && day <= (todayAt(site, { id: tournamentId }) ?? day),
    );
    if (matches.length > 0 && days.push([day, matches]) > DAYS_KEPT) break;
  }
  return days;
}

function digestMatch(site: Site, match: Match): DigestMatch {
  // The model's chance is the one that the preview gives with results hidden.
  const { archive } = isFresh(site, { id: match.tournamentId })
    ? morningOfMatch(site, match)
    : site;
  const { time } = whenView(match.when, tournamentOf(archive, match));
  const model = modelPickView(archive, archive.matches.get(match.id) ?? match);
  return {
    url: absoluteUrl(matchPath(match)),
    billing: [time, stageOf(archive, match), match.court].filter(Boolean).join(' · '),
    matchup: matchupOf(archive, match),
    headline: match.headline,
    opening: openingOf(match),
    pick: match.prediction,
    modelPick: model ? `${model.name}, ${model.percent}%` : '',
  };
}

/** Since when the match has stood on its day with a pick. A pick with no log stood from the start. */
function pickedSince({ archive, amendments }: Site, day: string, match: Match): string {
  const zone = tournamentOf(archive, match).timeZone ?? 'utc';
  return latestOf(
    DateTime.fromISO(day, { zone }).toJSDate().toISOString(),
    match.pickLog.changes[0]?.at,
    amendments[amendmentKey('match', match.id)]?.at,
  );
}

function entryOf(site: Site, day: string, matches: Match[], dayBefore?: string): FeedItem {
  const { archive, amendments } = site;
  const events = [...Map.groupBy(matches.toSorted(byStart), (each) => tournamentOf(archive, each))];
  const names = listed(events.map(([{ name }]) => name));
  const starts = matches.filter(hasPick).map((match) => Date.parse(pickedSince(site, day, match)));
  const published = new Date(Math.min(...starts)).toISOString();
  const edits = matches.flatMap(({ id, tournamentId, pickLog, writtenAt }) => [
    ...pickLog.changes.map(({ at }) => at),
    amendments[amendmentKey('tournament', tournamentId)]?.at,
    writtenAt,
    amendments[amendmentKey('match', id)]?.at,
    amendments[amendmentKey('write-up', id)]?.at,
  ]);
  const links = [{ label: 'This day’s play and results', url: absoluteUrl(dayPath(day)) }];
  if (dayBefore) {
    links.push({ label: `Results of ${longDay(dayBefore)}`, url: absoluteUrl(dayPath(dayBefore)) });
  }
  return {
    id: dayPath(day),
    path: dayPath(day),
    title: `${names}: picks for ${longDay(day)}`,
    published,
    updated: latestOf(published, amendments[amendmentKey('day', dayId(day))]?.at, ...edits),
    summary: `${counted(matches.length, 'match', 'matches')}, with our picks and the model’s.`,
    html: digestHtml({
      accent: site.settings.accent,
      events: events.map(([{ name }, ofEvent]) => ({
        name,
        matches: ofEvent.map((match) => digestMatch(site, match)),
      })),
      links,
    }),
  };
}

export function dailyView(site: Site): FeedView {
  const days = daysBegun(site);
  return {
    idBase: idBaseOf(site.settings),
    path: PATHS.daily,
    title: `${site.settings.name}: the daily digest`,
    author: authorOf(site),
    changed: feedsChanged(site),
    // A mail service sends an entry once, when it first appears, so a day waits for its picks.
    entries: days
      .slice(0, DAYS_KEPT)
      .flatMap(([day, matches], index) =>
        matches.some(hasPick) ? entryOf(site, day, matches, days[index + 1]?.[0]) : [],
      ),
  };
}

export const DAILY = onePage(PATHS.daily, dailyView);
