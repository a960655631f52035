import type { ReactNode } from 'react';
import type { MatchRecord, MatchWithChance } from '../../../api/records/match.ts';

/** Stands beside a pick that is still to be made or changed. */
export function ModelsView({
  match,
}: {
  match: MatchRecord & Partial<MatchWithChance>;
}): ReactNode {
  if (!match.chance_why || match.result || match.schedule === 'cancelled') return null;
  return <p className="text-sm wrap-anywhere text-muted">{match.chance_why.text}</p>;
}
