import { useStore } from '@nanostores/react';
import { Fragment, type ReactNode } from 'react';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { $tournamentsFailed } from '../../../stores/catalogue.ts';
import { adminLink } from '../route.ts';
import { TournamentSelect } from './TournamentSelect.tsx';
import { $deskTournament, chooseDeskTournament } from './desk-tournament.ts';

interface Props {
  children: (tournament: TournamentRecord) => ReactNode;
}

/** The choice of tournament that the desk's screens share, and what to do when there is none. */
export function AtTournament({ children }: Props): ReactNode {
  const tournament = useStore($deskTournament);
  const hasFailed = useStore($tournamentsFailed);
  if (tournament) {
    return (
      <>
        <TournamentSelect value={tournament.tourn_id} onChange={chooseDeskTournament} />
        <Fragment key={tournament.tourn_id}>{children(tournament)}</Fragment>
      </>
    );
  }
  if (hasFailed) return null;
  return (
    <div className="card space-y-3">
      <p>There is no tournament yet. Add one, then paste its order of play here.</p>
      <a className="button button-main" href={adminLink('tournaments', { id: 0 })}>
        Add a tournament
      </a>
    </div>
  );
}
