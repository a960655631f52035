import type { ReactNode } from 'react';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { isTooLate } from './taps.ts';

interface Props {
  match: MatchRecord;
  tournament: TournamentRecord | undefined;
}

/** Stands beside a pick that has not gone out yet. */
export function LateWarning({ match, tournament }: Props): ReactNode {
  if (!isTooLate(match, tournament, new Date())) return null;
  return (
    <p role="note" className="text-sm text-danger">
      This match has begun. A pick made or changed now will not count in your record.
    </p>
  );
}
