import { compareText } from '../match.ts';
import type { Tournament } from '../model.ts';

type Dated = Pick<Tournament, 'id' | 'startDate' | 'endDate' | 'timeZone'>;

const firstDay = (tournament: Dated): string => tournament.startDate ?? tournament.endDate;

/** The tournament in progress, else the next, else the latest. Each is judged by its venue's day. */
export function currentTournamentId(
  tournaments: readonly Dated[],
  todayIn: (timeZone: string | null) => string,
): number | null {
  const byEnd = tournaments.toSorted((a, b) => compareText(a.endDate, b.endDate) || a.id - b.id);
  const unfinished = byEnd.filter(({ endDate, timeZone }) => endDate >= todayIn(timeZone));
  const inProgress = unfinished.find((event) => firstDay(event) <= todayIn(event.timeZone));
  const [next] = unfinished.toSorted((a, b) => compareText(firstDay(a), firstDay(b)));
  return (inProgress ?? next ?? byEnd.at(-1))?.id ?? null;
}
