import type { MatchRecord } from '../../api/records/match.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { dateParts } from '../../api/rules/record-rules.ts';
import type { Store } from '../db/store.ts';

/**
 * Dates that nobody stated are those of the matches. A mistyped day stretches them, so they follow
 * a match that leaves the first or last day, or that falls outside them. Says whether they moved.
 */
export function followMatchDays(
  store: Store,
  tournament: TournamentRecord,
  before: MatchRecord | undefined,
  after: MatchRecord,
): boolean {
  const [left, day] = [before && dateParts(before).day, dateParts(after).day];
  if (!day || day === left) return false;
  const { tourn_id, start_date, end_date } = tournament;
  const movesStart = start_date !== null && (left === start_date || day < start_date);
  const movesEnd = left === end_date || day > end_date;
  if (!movesStart && !movesEnd) return false;
  const inferred = store.inferredFacts.of(tournament);
  if (!inferred.has('start_date') && !inferred.has('end_date')) return false;

  // A result with no day of its own is filed under the last day, and so holds it.
  const days = store.matches
    .ofTournament(tourn_id)
    .filter(({ date_known, result }) => date_known !== 'event' || result)
    .map((match) => dateParts(match).filedDay)
    .sort();
  const first = movesStart && inferred.has('start_date') ? (days[0] ?? day) : start_date;
  const last = movesEnd && inferred.has('end_date') ? (days.at(-1) ?? day) : end_date;
  if ((first === start_date && last === end_date) || (first ?? last) > last) return false;
  const moved = store.tournaments.put(tourn_id, {
    ...tournament,
    start_date: first,
    end_date: last,
  });
  store.inferredFacts.replace(moved, inferred);
  return true;
}
