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
interface Event {
  name: string;
  level: string | null;
  wins: { url: string; opponent: string }[];
}

/** What stands behind a figure. */
export interface Grounds {
  /** Under the name. */
  detail: string;
  /** Newest first. The figure of a single match has just that. */
  events: Event[];
  score?: string;
}

function eventsOf(archive: Archive, { playerId, matches }: Feat): Event[] {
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

export function countGrounds({ archive }: Site, feat: Feat): Grounds {
  const days = feat.matches.map(({ when }) => when.day).sort();
  const months = new Set([days[0], days.at(-1)].map((day = '') => monthOf(day)));
  return { detail: [...months].join(' to '), events: eventsOf(archive, feat) };
}

export function matchGrounds(site: Site, feat: Feat): Grounds {
  const match = feat.matches[0] as Match;
  const waits = isMorning(site) && hasFreshResult(site, match);
  return {
    detail: `${stageTitle(site.archive, match)} · ${monthOf(match.when.day)}`,
    events: eventsOf(site.archive, feat),
    ...(!waits && { score: scoreFor(match, feat.playerId) }),
  };
}

export function upsetGrounds(site: Site, feat: Feat): Grounds {
  const grounds = matchGrounds(site, feat);
  const [ratings] = feat.matches.filter(isContested).map((each) => ratingsIn(site.archive, each));
  return { ...grounds, detail: `${grounds.detail} · Rated ${ratings?.join(' v ')}` };
}
