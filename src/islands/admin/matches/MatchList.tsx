import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import type { MatchRecord } from '../../../api/records/match.ts';
import { dateParts } from '../../../api/rules/record-rules.ts';
import {
  $deletedIds,
  $deletionFailure,
  $justTappedId,
  tapToSetDeleted,
} from '../../../stores/deletions.ts';
import { $workingTournamentId } from '../../../stores/records.ts';
import { shortDay } from '../../../views/dates.ts';
import { useAnswer } from '../../use-loaded.ts';
import { $route, adminLink } from '../route.ts';
import { Problem } from '../ui/Problem.tsx';
import { useStayingRows } from '../ui/Rows.tsx';
import { Screen } from '../ui/Screen.tsx';
import { TournamentSelect } from '../ui/TournamentSelect.tsx';
import { dotted, DRAW_LABELS, titleOf } from '../ui/billing.ts';
import { byRound, followList, marksOf, PLACEHOLDER_ROWS } from './match-list.ts';

function detailsOf(match: MatchRecord): string {
  const { day, time } = dateParts(match);
  const pick = match.predictionString && `Pick: ${match.predictionString}`;
  return dotted(DRAW_LABELS[match.draw], day && shortDay(day), time, pick);
}

/** Delete turns into Undo in place, so the focus stays and a double tap deletes no neighbour. */
function ListedMatch({ match }: { match: MatchRecord }): ReactNode {
  const isDeleted = useStore($deletedIds).includes(match.id);
  const failure = useStore($deletionFailure);
  const isJustTapped = useStore($justTappedId) === match.id;
  const verb = isDeleted ? 'Undo' : 'Delete';

  return (
    <li>
      <div className="flex items-center gap-3">
        {isDeleted ? (
          <p role="status" className="grow py-5 text-muted">
            Moved to the trash.
          </p>
        ) : (
          <a
            href={adminLink('update', { id: match.id })}
            className="min-w-0 grow py-2.5 hover:text-accent"
          >
            <span className="block font-semibold">{titleOf(match)}</span>{' '}
            <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm text-muted">
              <span>{detailsOf(match)}</span>{' '}
              {marksOf(match).map((mark) => (
                <span
                  key={mark}
                  className="rounded border border-line bg-surface px-1.5 text-xs leading-5 font-semibold text-ink"
                >
                  {mark}{' '}
                </span>
              ))}
            </span>
          </a>
        )}
        <button
          className="button px-3 text-sm"
          aria-label={`${verb}: ${titleOf(match)}`}
          aria-disabled={isJustTapped}
          onClick={() => tapToSetDeleted(match.id, !isDeleted)}
        >
          {verb}
        </button>
      </div>
      {failure?.id === match.id && (
        <Problem failure={{ message: `Not ${failure.verb}. ${failure.reason}` }} />
      )}
    </li>
  );
}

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
  const { value, failure, reload } = useAnswer('getMatches', { params: { tournamentId: tournId } });
  const rows = useStayingRows(value);
  useEffect(() => followList(tournId, { value, failure }), [tournId, value, failure]);

  if (!rows) {
    return (
      <>
        <Placeholder state={failure ? 'failed' : 'loading'} />
        <Problem failure={failure && { message: 'The matches did not load.' }} onRetry={reload} />
      </>
    );
  }
  if (rows.length === 0) {
    return (
      <p className="mt-5 text-muted">No matches yet. Paste an order of play, or add a match.</p>
    );
  }
  return byRound(rows).map(([round, matches]) => (
    <section key={round} className="mt-6">
      <h2 className="kicker">{round}</h2>
      <ul className="rows">
        {matches.map((match) => (
          <ListedMatch key={match.id} match={match} />
        ))}
      </ul>
    </section>
  ));
}

export default function MatchList({ id }: { id: string | undefined }): ReactNode {
  const workingId = useStore($workingTournamentId);
  const tournId = Number(id) || workingId;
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
      {tournId && <Rounds key={tournId} tournId={tournId} />}
    </Screen>
  );
}
