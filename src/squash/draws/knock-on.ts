import { byRound, entrantOf, involves, winnerOf } from '../match.ts';
import type { Match, Tournament } from '../model.ts';
import { isGroupRound, rulesOf, THIRD_PLACE } from '../rules/rounds.ts';
import { isLuckyLoser } from '../rules/seeds.ts';

/** A player who cannot be in `match`, given `cause`. Correcting a winner leaves these behind. */
export interface KnockOn {
  reason: 'knocked-out' | 'reached-final' | 'twice-in-round';
  playerId: string;
  match: Match;
  cause: Match;
}

/** A lucky loser is let back in once: a defeat as one is final. */
function returnedAsLuckyLoser(playerId: string, defeat: Match, run: Match[]): boolean {
  const isLucky = (match: Match): boolean => isLuckyLoser(entrantOf(match, playerId).seed);
  return !isLucky(defeat) && run.slice(run.indexOf(defeat)).some(isLucky);
}

/** `run` is one player's matches in one draw, in order of play. */
function knockOnsOf(playerId: string, run: Match[], tournament: Tournament): KnockOn[] {
  function reasonAgainst(match: Match, cause: Match): KnockOn['reason'] | null {
    if (cause.round === match.round) return 'twice-in-round';
    const winnerId = winnerOf(cause);
    if (!winnerId) return null;
    if (match.round === THIRD_PLACE && cause.round === 'Semi Final') {
      return winnerId === playerId ? 'reached-final' : null;
    }
    const playsOn =
      winnerId === playerId ||
      isGroupRound(cause.round, rulesOf(tournament, cause.draw).format) ||
      returnedAsLuckyLoser(playerId, cause, run);
    return playsOn ? null : 'knocked-out';
  }

  return run.flatMap((match, index) =>
    run
      .slice(0, index)
      .flatMap((cause) => {
        const reason = reasonAgainst(match, cause);
        return reason ? [{ reason, playerId, match, cause }] : [];
      })
      .slice(0, 1),
  );
}

/** The matches of one tournament that its other matches rule out, in order of play. */
export function knockOnsIn(tournament: Tournament, matches: readonly Match[]): KnockOn[] {
  const standing = matches.filter(({ schedule }) => schedule !== 'cancelled').toSorted(byRound);
  return [...Map.groupBy(standing, ({ draw }) => draw).values()]
    .flatMap((draw) => {
      const playerIds = new Set(draw.flatMap(({ one, two }) => [one.playerId, two.playerId]));
      return [...playerIds].flatMap((playerId) => {
        const run = draw.filter((match) => involves(match, playerId));
        return knockOnsOf(playerId, run, tournament);
      });
    })
    .sort((a, b) => byRound(a.match, b.match));
}
