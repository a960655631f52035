import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import {
  $deletedIds,
  $matchList,
  loadMatchList,
  PLACEHOLDER_ROWS,
} from '../../../stores/admin/archive/match-list.ts';
import { byRound, titleOf } from '../../../stores/admin/archive/match-rows.ts';
import { $siteSettings } from '../../../stores/admin/records.ts';
import { $route, adminLink } from '../../../stores/admin/route.ts';
import { Problem } from '../ui/Problem.tsx';
import { Screen } from '../ui/Screen.tsx';
import { TournamentSelect } from '../ui/TournamentSelect.tsx';
import { MatchRow } from './MatchRow.tsx';

function Placeholder({ state }: { state: keyof typeof PLACEHOLDER_ROWS }): ReactNode {
  const row = PLACEHOLDER_ROWS[state];
  return (
    <ul className="rows mt-3">
      <li className="py-2.5">
        <span className="block font-semibold">{titleOf(row)}</span>{' '}
        <span className="text-sm text-muted">{row.predictionString}</span>
      </li>
    </ul>
  );
}

function Rounds({ tournId }: { tournId: number }): ReactNode {
  const list = useStore($matchList);
  const deletedIds = useStore($deletedIds);
  useEffect(() => void loadMatchList(tournId), [tournId]);

  if (list.tournId !== tournId || list.state === 'loading') return <Placeholder state="loading" />;
  if (list.state !== 'loaded') {
    return (
      <>
        <Placeholder state="failed" />
        <Problem
          failure={{ message: 'The matches did not load.' }}
          onRetry={() => loadMatchList(tournId)}
        />
      </>
    );
  }
  if (list.matches.length === 0) {
    return (
      <p className="mt-5 text-muted">No matches yet. Paste an order of play, or add a match.</p>
    );
  }
  return byRound(list.matches).map(([round, matches]) => (
    <section key={round} className="mt-6">
      <h2 className="kicker">{round}</h2>
      <ul className="rows">
        {matches.map((match) => (
          <MatchRow key={match.id} match={match} isDeleted={deletedIds.includes(match.id)} />
        ))}
      </ul>
    </section>
  ));
}

export default function MatchList({ id }: { id: string | undefined }): ReactNode {
  const currentId = useStore($siteSettings)?.current_tourn_id ?? null;
  const tournId = Number(id) || currentId;
  const tournamentLink = (
    <a className="button" href={adminLink('tournaments', { id: tournId ?? 0 })}>
      {tournId ? 'Edit tournament' : 'Add tournament'}
    </a>
  );

  return (
    <Screen title="Matches" aside={tournamentLink}>
      <TournamentSelect
        value={tournId}
        onChange={(chosen) => $route.open(adminLink('matches', { id: chosen }), true)}
      />
      {tournId && <Rounds tournId={tournId} />}
    </Screen>
  );
}
