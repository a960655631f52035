import { byRound, compareText } from './match.ts';
import type { Match } from './model.ts';

function byDay(a: Match, b: Match): number {
  return compareText(a.when.day, b.when.day) || a.tournamentId - b.tournamentId || byRound(a, b);
}

/**
 * Oldest first, by day, so that overlapping events interleave. A tournament's own matches then
 * take its places round by round, since a day may be unknown or mistyped.
 */
export function inOrderOfPlay<Each extends Match>(matches: readonly Each[]): Each[] {
  const dated = matches.toSorted(byDay);
  const events = Map.groupBy(dated, ({ tournamentId }) => tournamentId);
  for (const event of events.values()) event.sort(byRound);
  return dated.map((match) => events.get(match.tournamentId)?.shift() ?? match);
}
