import { tournamentOf, type Archive } from '../../squash/archive.ts';
import { isContested, winnerOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import type { MatchKind, Traits } from '../../site/career-filter.ts';
import { titlesOf } from '../../squash/players/career.ts';
import { opponentRank } from '../../squash/players/opposition.ts';
import { levelOfMatch } from '../../squash/tour/match-level.ts';
import { yearOf } from '../dates.ts';

function kindsOf(match: Match, playerId: string): MatchKind[] {
  if (winnerOf(match) === null) return [];
  const result = winnerOf(match) === playerId ? 'wins' : 'defeats';
  const kinds: MatchKind[] = [isContested(match) ? result : 'walkovers'];
  if (match.round === 'Final') kinds.push('finals');
  if (titlesOf([match], playerId).length > 0) kinds.push('titles');
  return kinds;
}

export function traitsOf(archive: Archive, match: Match, playerId: string): Traits {
  return {
    year: `${yearOf(tournamentOf(archive, match))}`,
    tier: levelOfMatch(archive, match),
    rank: opponentRank(archive, match, playerId),
    kinds: kindsOf(match, playerId),
  };
}
