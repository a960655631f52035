import { careerBefore, tournamentOf, type Archive } from '../archive.ts';
import { byesIn } from '../rules/draw-size.ts';
import { entrantOf, involves, isContested } from '../match.ts';
import type { Match } from '../model.ts';
import { roundOrder, roundsFor, rulesOf, THIRD_PLACE } from '../rules/rounds.ts';
import { seedRank } from '../rules/seeds.ts';

export interface Route {
  /** The player's decided matches in earlier rounds, in order. */
  matches: Match[];
  hadBye: boolean;
  /** Rounds that the player must have played but the archive lacks. */
  missingRounds: string[];
  /** Null unless the route is whole and every match in it was timed. */
  minutes: number | null;
}

/** How a player came to this match. */
export function routeTo(archive: Archive, match: Match, playerId: string): Route {
  const { format } = rulesOf(tournamentOf(archive, match), match.draw);
  const matches = careerBefore(archive, playerId, match).filter(
    (earlier) =>
      earlier.tournamentId === match.tournamentId && earlier.outcome.status !== 'upcoming',
  );
  const unplayed = roundsFor(format).filter(
    (round) =>
      roundOrder(round) < Math.min(roundOrder(match.round), roundOrder(THIRD_PLACE)) &&
      !matches.some((earlier) => earlier.round === round),
  );

  const byes = byesIn(format);
  const firstRound = archive
    .matchesIn(match.tournamentId, match.draw)
    .filter(({ round }) => round === 'Round 1');
  const hadBye =
    byes > 0 &&
    unplayed[0] === 'Round 1' &&
    !firstRound.some((opener) => involves(opener, playerId)) &&
    (seedRank(entrantOf(match, playerId).seed) <= byes || firstRound.length >= byes);
  const missingRounds = unplayed.slice(hadBye ? 1 : 0);

  const times = matches.filter(isContested).map(({ outcome }) => outcome.minutes);
  const isTimed = times.length > 0 && missingRounds.length === 0 && !times.includes(null);
  const minutes = isTimed ? times.reduce<number>((sum, time) => sum + (time ?? 0), 0) : null;
  return { matches, hadBye, missingRounds, minutes };
}
