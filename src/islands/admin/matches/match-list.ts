import type { MatchRecord } from '../../../api/records/match.ts';
import { compareText } from '../../../squash/match.ts';
import { roundOrder } from '../../../squash/rules/rounds.ts';
import type { Loaded } from '../../../stores/cache.ts';
import { selectTournament } from '../../../stores/catalogue.ts';
import { noteListed } from '../../../stores/deletions.ts';

const ADVICE = 'Try Refreshing Page';

/** The one row that a list shows while it has no matches to show. */
export const PLACEHOLDER_ROWS = {
  loading: { name_one: 'Slow Internet', name_two: 'Slow Connection', predictionString: ADVICE },
  failed: { name_one: 'Internet Error', name_two: 'Connection Issue', predictionString: ADVICE },
};

/** Tells the rest of the page what the list's latest answer means. */
export function followList(
  tournId: number,
  { value, failure }: Omit<Loaded<MatchRecord[]>, 'reload'>,
): void {
  if (failure) return selectTournament(0);
  if (!value) return;
  selectTournament(tournId);
  noteListed(value);
}

/** The latest round first, since that is the one being written; within it, in order of play. */
export function byRound(matches: MatchRecord[]): [string, MatchRecord[]][] {
  const sorted = matches.toSorted(
    (a, b) =>
      roundOrder(b.rndName) - roundOrder(a.rndName) ||
      compareText(a.date_time, b.date_time) ||
      a.id - b.id,
  );
  return [...Map.groupBy(sorted, ({ rndName }) => rndName)];
}

export function marksOf({
  draft,
  from_draw,
  publish_at,
  schedule,
  summary,
  result,
}: MatchRecord): string[] {
  return [
    draft && `${publish_at ? 'Timed' : 'Draft'}${from_draw ? ' preview' : ''}`,
    schedule === 'postponed' && 'Postponed',
    schedule === 'cancelled' && 'Cancelled',
    summary.trim() !== '' && 'Write-up',
    result !== null && 'Result',
  ].filter((mark) => mark !== false);
}
