import { byRound, compareText } from '../match.ts';
import type { Match } from '../model.ts';

function byDay(a: Match, b: Match): number {
  return compareText(a.when.day, b.when.day) || a.tournamentId - b.tournamentId || byRound(a, b);
}

/** Whether each event's matches stand together, round by round, and all by day: as most careers do. */
function isInOrder(matches: readonly Match[]): boolean {
  const seen = new Set<number>();
  let last: Match | undefined;
  for (const match of matches) {
    if (last && byDay(last, match) > 0) return false;
    if (last?.tournamentId !== match.tournamentId) {
      if (seen.has(match.tournamentId)) return false;
      seen.add(match.tournamentId);
    } else if (last.when.day !== match.when.day && byRound(last, match) > 0) return false;
    last = match;
  }
  return true;
}

/**
 * Oldest first, by day, so that overlapping events interleave. A tournament's own matches then
 * take its places round by round, since a day may be unknown or mistyped.
 */
export function inOrderOfPlay<Each extends Match>(matches: readonly Each[]): Each[] {
  if (isInOrder(matches)) return [...matches];
  const dated = matches.toSorted(byDay);
  const events = Map.groupBy(dated, ({ tournamentId }) => tournamentId);
  for (const event of events.values()) event.sort(byRound);
  return dated.map((match) => events.get(match.tournamentId)?.shift() ?? match);
}
