import type { ReactNode } from 'react';
import type { MatchRecord } from '../../../api/records/match.ts';
import { dateParts } from '../../../api/rules/record-rules.ts';
import { shortDay } from '../../../views/dates.ts';
import { useAnswer } from '../../use-loaded.ts';
import { titleOf } from '../ui/billing.ts';
import type { TournamentValues } from './tournament-form.ts';

type Dates = Pick<TournamentValues, 'start_date' | 'end_date'>;

export function datesWarning(
  { start_date, end_date }: Dates,
  matches: MatchRecord[],
): string | null {
  const outside = matches.filter((match) => {
    const { day } = dateParts(match);
    return day && (day < start_date || (end_date && day > end_date));
  });
  const [first] = outside;
  if (!first) return null;
  const { filedDay } = dateParts(first);
  const count = outside.length === 1 ? 'a match:' : `${outside.length} matches, such as`;
  return `These dates leave out ${count} ${titleOf(first)}, on ${shortDay(filedDay)} ${filedDay.slice(0, 4)}. Saving does not move a match.`;
}

interface Props {
  tournId: number;
  values: TournamentValues;
}

export function DatesWarning({ tournId, values }: Props): ReactNode {
  const { value } = useAnswer('getMatches', { params: { tournamentId: tournId } });
  const warning = datesWarning(values, value ?? []);
  return (
    warning && (
      <p role="status" className="notice notice-danger col-span-2">
        {warning}
      </p>
    )
  );
}
