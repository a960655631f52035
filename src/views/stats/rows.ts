import { matchPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, tournamentOf, type Archive } from '../../squash/archive.ts';
import { isContested, opponentOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { ratingsIn } from '../../squash/stats/extremes.ts';
import type { Feat } from '../../squash/stats/top.ts';
import { levelLabel } from '../../squash/tour/levels.ts';
import { monthOf, scoreFor, stageTitle } from '../matches/result-line.ts';
import type { Site } from '../site.ts';
import { hasFreshResult, isMorning } from '../spoilers/index.ts';

/** A player's matches in one tournament. */
export interface EventWins {
  name: string;
  level: string | null;
  wins: { url: string; opponent: string }[];
}

/** What stands behind a figure. */
export interface Grounds {
  /** Its match, or the page that lists its matches. */
  url: string;
  /** Under the name. */
  detail: string;
  /** Where the figure is that of a single match. */
  match?: { opponent: string; event: string; level: string | null };
  score?: string;
}

/** Newest first. */
export function eventsOf(archive: Archive, { playerId, matches }: Feat): EventWins[] {
  const byEvent = Map.groupBy(matches, (match) => tournamentOf(archive, match));
  return [...byEvent].reverse().map(([tournament, wins]) => ({
    name: tournament.name,
    level: levelLabel(tournament, wins[0]?.draw),
    wins: wins.map((match) => ({
      url: href(matchPath(match)),
      opponent: playerName(archive, opponentOf(match, playerId).playerId),
    })),
  }));
}

export function monthsOf(feat: Feat): string {
  const days = feat.matches.map(({ when }) => when.day).sort();
  const months = new Set([days[0], days.at(-1)].map((day = '') => monthOf(day)));
  return [...months].join(' to ');
}

export function matchGrounds(site: Site, feat: Feat): Grounds {
  const match = feat.matches[0] as Match;
  const tournament = tournamentOf(site.archive, match);
  const waits = isMorning(site) && hasFreshResult(site, match);
  return {
    detail: `${stageTitle(site.archive, match)} · ${monthOf(match.when.day)}`,
    url: href(matchPath(match)),
    match: {
      opponent: playerName(site.archive, opponentOf(match, feat.playerId).playerId),
      event: tournament.name,
      level: levelLabel(tournament, match.draw),
    },
    ...(!waits && { score: scoreFor(match, feat.playerId) }),
  };
}

export function upsetGrounds(site: Site, feat: Feat): Grounds {
  const grounds = matchGrounds(site, feat);
  const [ratings] = feat.matches.filter(isContested).map((each) => ratingsIn(site.archive, each));
  return { ...grounds, detail: `${grounds.detail} · Rated ${ratings?.join(' v ')}` };
}
