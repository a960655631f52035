import { compareText } from '../match.ts';
import type { Tournament } from '../model.ts';
import { weightOf, type Tiered } from './levels.ts';

type Dated = Pick<Tournament, 'id' | 'startDate' | 'endDate' | 'timeZone'> & Tiered;

const WEEK_MS = 7 * 86_400_000;

const firstDay = (tournament: Dated): string => tournament.startDate ?? tournament.endDate;
const byEnd = (a: Dated, b: Dated): number => compareText(a.endDate, b.endDate) || a.id - b.id;
const biggestFirst = (a: Dated, b: Dated): number => weightOf(b) - weightOf(a);

/** The last to end, unless a bigger one ended within a week of it. */
export function latestTournament<Event extends Dated>(events: readonly Event[]): Event | undefined {
  const newestFirst = events.toSorted(byEnd).reverse();
  const lastDay = Date.parse(newestFirst[0]?.endDate ?? '');
  const recent = newestFirst.filter(({ endDate }) => lastDay - Date.parse(endDate) < WEEK_MS);
  return recent.sort(biggestFirst)[0];
}

/** The biggest tournament in progress, else the next, else the latest. Each goes by its venue's day. */
export function currentTournamentId(
  tournaments: readonly Dated[],
  todayIn: (timeZone: string | null) => string,
): number | null {
  const unfinished = tournaments
    .filter(({ endDate, timeZone }) => endDate >= todayIn(timeZone))
    .sort((a, b) => biggestFirst(a, b) || byEnd(a, b));
  const inProgress = unfinished.find((event) => firstDay(event) <= todayIn(event.timeZone));
  const [next] = unfinished.toSorted((a, b) => compareText(firstDay(a), firstDay(b)));
  return (inProgress ?? next ?? latestTournament(tournaments))?.id ?? null;
}
