import type { ContestedMatch, Entrant, Match } from './model.ts';
import { roundOrder } from './rules/rounds.ts';

/** A retirement counts; a walkover does not. */
export function isContested(match: Match): match is ContestedMatch {
  return match.outcome.status !== 'upcoming' && match.outcome.status !== 'walkover';
}

export function winnerOf(match: Match): string | null {
  return match.outcome.status === 'upcoming' ? null : match.outcome.winnerId;
}

export function involves(match: Match, playerId: string): boolean {
  return match.one.playerId === playerId || match.two.playerId === playerId;
}

export function entrantOf(match: Match, playerId: string): Entrant {
  return match.one.playerId === playerId ? match.one : match.two;
}

export function opponentOf(match: Match, playerId: string): Entrant {
  return match.one.playerId === playerId ? match.two : match.one;
}

/** Within a tournament "before" goes by round; across tournaments, by day. */
export function isBefore(earlier: Match, later: Match): boolean {
  return earlier.tournamentId === later.tournamentId
    ? roundOrder(earlier.round) < roundOrder(later.round)
    : earlier.when.day < later.when.day;
}

/** Compares code units, so that order never depends on the machine's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

function clockOf({ when }: Match): string {
  return `${when.day} ${when.known === 'time' ? when.time : '~'}`;
}

/** By the venue's clock, with matches of unknown time last in their day. */
export function byStart(a: Match, b: Match): number {
  return (
    compareText(clockOf(a), clockOf(b)) || roundOrder(a.round) - roundOrder(b.round) || a.id - b.id
  );
}

/** The order of play inside one tournament. */
export function byRound(a: Match, b: Match): number {
  return roundOrder(a.round) - roundOrder(b.round) || byStart(a, b);
}
