import { matchPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, tournamentOf } from '../../squash/archive.ts';
import { opponentOf, winnerOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { ALL_RESULTS, readFilter, type Traits } from '../../site/career-filter.ts';
import { nextMatchesOf } from '../../squash/players/career.ts';
import { levelLabel } from '../../squash/tour/levels.ts';
import { monthOf, scoreFor, stageTitle } from '../matches/result-line.ts';
import type { Site } from '../site.ts';
import { hasFreshResult } from '../spoilers/index.ts';
import { addressOf } from './link-line.ts';
import { traitsOf } from './traits.ts';

export interface ResultRow extends Pick<Traits, 'rank' | 'kinds'> {
  url: string;
  round: string;
  opponent: string;
  /** Null without a result. */
  won: boolean | null;
  /** From the player's side, or else why there is none. */
  score: string;
  /** Set where the result waits behind the switch. */
  isFresh?: true;
}

export interface TournamentResults extends Pick<Traits, 'year' | 'tier'> {
  name: string;
  url: string;
  /** Its tier, as lists name it. */
  level: string | null;
  month: string;
  rows: ResultRow[];
}

const NO_RESULT = {
  scheduled: 'no result recorded',
  postponed: 'postponed',
  cancelled: 'cancelled',
};

function resultRow(site: Site, match: Match, playerId: string): ResultRow {
  const { archive } = site;
  const winnerId = winnerOf(match);
  const { rank, kinds } = traitsOf(archive, match, playerId);
  return {
    url: href(matchPath(match)),
    round: stageTitle(archive, match),
    opponent: playerName(archive, opponentOf(match, playerId).playerId),
    rank,
    kinds,
    won: winnerId === null ? null : winnerId === playerId,
    score: scoreFor(match, playerId) || NO_RESULT[match.schedule],
    ...(hasFreshResult(site, match) && { isFresh: true }),
  };
}

/** Newest first, both tournaments and rounds. */
export function resultsByTournament(
  site: Site,
  playerId: string,
  isListed: (match: Match) => boolean,
): TournamentResults[] {
  const { archive } = site;
  const next = nextMatchesOf(archive, playerId);
  const matches = archive
    .careerOf(playerId)
    .filter((match) => isListed(match) && !next.includes(match));
  const byTournament = Map.groupBy(matches.toReversed(), (match) => tournamentOf(archive, match));
  return [...byTournament].map(([tournament, played]) => {
    const last = played[0] as Match;
    const { year, tier } = traitsOf(archive, last, playerId);
    return {
      name: tournament.name,
      url: addressOf(tournament),
      year,
      tier,
      level: levelLabel(tournament, last.draw),
      month: monthOf(tournament.endDate),
      rows: played.map((match) => resultRow(site, match, playerId)),
    };
  });
}

/**
 * Without scripts a figure's link cannot filter, so it lands on the top of its year, or else of the
 * results. Gives the fragments by the tournament that they stand before, or by undefined for the top.
 */
export function landings(
  fragments: string[],
  latest: TournamentResults[],
  results: TournamentResults[],
): Map<TournamentResults | undefined, string[]> {
  const filters = new Set(fragments.filter((fragment) => fragment !== ALL_RESULTS));
  return Map.groupBy(filters, (fragment) => {
    const { year } = readFilter(fragment);
    const isOfYear = (each: TournamentResults): boolean => each.year === year;
    return latest.some(isOfYear) ? undefined : results.find(isOfYear);
  });
}
