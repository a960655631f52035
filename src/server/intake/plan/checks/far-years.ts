import { dayInWords } from '../../apply/differences.ts';
import type { Place } from '../../rows/incoming.ts';
import type { Plan } from '../plan.ts';
import type { ResolvedMatch } from '../planned-rows.ts';
import type { Asking } from '../questions.ts';
import { askUnlessSlips } from './slips.ts';

const DAY_MS = 86_400_000;
const MAX_DAYS_FROM_ITS_TOURNAMENT = 300;
const MAX_YEARS_FROM_THE_REST = 5;

interface Dated extends Place {
  day: string;
}

const yearOf = ({ day }: Dated): number => Number(day.slice(0, 4));

function datedRows(matches: ResolvedMatch[]): Dated[] {
  return matches.flatMap(({ row: { line, part, day } }) => (day ? [{ line, part, day }] : []));
}

/** Far from the last day that the archive has, or else from the middle one of the rows. */
function farFromTheirTournaments(matches: ResolvedMatch[]): Dated[] {
  return [...Map.groupBy(matches, ({ plan }) => plan)].flatMap(([{ stored }, own]) => {
    const rows = datedRows(own);
    const days = rows.map(({ day }) => day).sort();
    const usual = Date.parse(stored?.end_date ?? days[(days.length - 1) >> 1] ?? '');
    return rows.filter(
      ({ day }) => Math.abs(Date.parse(day) - usual) > MAX_DAYS_FROM_ITS_TOURNAMENT * DAY_MS,
    );
  });
}

function inLoneYears(rows: Dated[]): Dated[] {
  const byYear = Map.groupBy(rows, yearOf);
  const hasNeighbour = (year: number): boolean =>
    [...byYear.keys()].some(
      (other) => other !== year && Math.abs(other - year) <= MAX_YEARS_FROM_THE_REST,
    );
  return [...byYear].flatMap(([year, own]) =>
    own.length * 2 < rows.length && !hasNeighbour(year) ? own : [],
  );
}

/** Call it before the tournaments are saved, which may stretch their dates. */
export function askAboutFarYears(plan: Plan, matches: ResolvedMatch[]): void {
  const own = matches.filter(({ row }) => !row.exported);
  const far = [...farFromTheirTournaments(own), ...inLoneYears(datedRows(own))];
  const byLine = new Map(far.map((each) => [each.line, each]));
  const odd = [...byLine.values()].map(({ line, part, day }): Asking => {
    const question = `${dayInWords(day)} is far from the other matches' dates. Check the year.`;
    return { line, part, kind: 'far_year', about: day, scope: 'lines', question };
  });
  askUnlessSlips(plan, odd, matches.length);
}
