import { useState, type ReactNode } from 'react';
import type {
  WikiResult,
  FollowedPage,
  ReviewedResult,
} from '../../../api/records/followed-page.ts';
import { LIMITS } from '../../../api/limits.ts';
import { counted, DRAW_TITLES } from '../../../squash/text/wording.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { UndoButton } from '../data/UndoButton.tsx';
import { Review } from '../review/Review.tsx';
import { momentOf } from '../ui/moment.ts';
import { Problem } from '../ui/Problem.tsx';

interface ListProps {
  results: ReviewedResult[];
  action: string;
  onAction: (result: WikiResult) => void;
}

function Entrant({ name, seed, country }: WikiResult['winner']): ReactNode {
  const details = [seed, country].filter(Boolean).join(', ');
  return (
    <>
      <b className="font-semibold">{name}</b>
      {details && <span className="text-sm text-muted"> ({details})</span>}
    </>
  );
}

function ResultList({ results, action, onAction }: ListProps): ReactNode {
  return (
    <ul className="rows">
      {results.map(({ result, remarks }) => {
        const { winner, loser, score, status = 'played', draw, round, group } = result;
        const title = `${winner.name} beat ${loser.name}`;
        return (
          <li
            key={`${draw} ${round} ${title}`}
            className="flex items-start gap-3 py-2 last:border-0"
          >
            <div className="min-w-0 flex-1 text-sm">
              <p className="text-base break-words">
                <Entrant {...winner} /> beat <Entrant {...loser} />
              </p>
              <p className="whitespace-nowrap tabular-nums">{score}</p>
              <p className="text-muted">
                {DRAW_TITLES[draw]} {group ? `Group ${group}` : round}
                {status !== 'played' && `, ${status}`}
              </p>
              {remarks.length > 0 && <p className="mt-1">{remarks.join(' ')}</p>}
            </div>
            <button
              className="button shrink-0"
              aria-label={`${action} ${title}`}
              onClick={() => onAction(result)}
            >
              {action}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Confirmed({ count, importId }: { count: number; importId: number }): ReactNode {
  const record = useAnswer('getImports').value?.find(({ id }) => id === importId);
  const { undo } = record ?? {};
  const kept = undo?.kept_count ? `, but for ${counted(undo.kept_count, 'record')} in use` : '';
  return (
    <div className="mt-3 flex flex-wrap items-center justify-between gap-2">
      <p role="status" className="font-semibold">
        {undo ? `Undone${kept}.` : `Saved ${counted(count, 'result')}.`}
      </p>
      {!undo && <UndoButton id={importId} name="that confirmation" />}
    </div>
  );
}

export function WikiReview({ followed }: { followed: FollowedPage }): ReactNode {
  const { id, title, address, checked_at, is_watched, failure, notes } = followed;
  const params = { id };
  const withStanding = (wanted: ReviewedResult['standing']): ReviewedResult[] =>
    followed.results.filter(({ standing }) => standing === wanted);
  const fresh = withStanding('new');
  const disputed = withStanding('disputed');
  const dismissed = withStanding('dismissed');
  const [confirmed, setConfirmed] = useState<{ count: number; importId: number }>();

  const check = useAction(() => ownerCall('checkArticle', { params }));
  // One action, so that a tap on Confirm can't overtake a dismissal.
  const change = useAction((work: () => Promise<unknown>) => work());
  const dismiss = (is_dismissed: boolean) => (result: WikiResult) =>
    change.run(() =>
      ownerCall('dismissArticleResults', { params, input: { results: [result], is_dismissed } }),
    );
  async function confirmFresh(): Promise<void> {
    const input = { results: fresh.map(({ result }) => result) };
    const { added, updated, import_id } = await ownerCall('confirmArticleResults', {
      params,
      input,
    });
    if (import_id) setConfirmed({ count: added + updated, importId: import_id });
  }

  return (
    <section aria-label={`Following ${title}`} className="notice mt-4">
      <h2 className="font-bold break-words">
        Following{' '}
        <a className="link" href={address} target="_blank" rel="noreferrer">
          {title}
        </a>
      </h2>
      <p role="status" className="text-sm text-muted">
        {fresh.length + disputed.length === 0 && !failure && 'No new results. '}
        Last read {momentOf(checked_at)}.{' '}
        {is_watched
          ? `Checked every ${LIMITS.minutesBetweenWikiChecks} minutes.`
          : 'Checked by itself only while the tournament is on.'}
      </p>
      <Problem failure={failure ? { message: `The last check failed. ${failure}` } : null} />
      {confirmed && <Confirmed key={confirmed.importId} {...confirmed} />}

      <Review
        isMinor
        notes={notes.map((message) => ({ message }))}
        status=""
        save={
          fresh.length > 0
            ? {
                label: `Confirm ${counted(fresh.length, 'result')}`,
                isReady: true,
                run: () => change.run(confirmFresh),
              }
            : undefined
        }
      >
        {fresh.length > 0 && (
          <div>
            <h3 className="text-sm font-bold">New results, not yet on your site</h3>
            <ResultList results={fresh} action="Dismiss" onAction={dismiss(true)} />
          </div>
        )}
      </Review>
      <Problem failure={change.failure ?? check.failure} />
      {disputed.length > 0 && (
        <>
          <h3 className="mt-4 text-sm font-bold">The article disagrees. Yours is kept</h3>
          <ResultList results={disputed} action="Dismiss" onAction={dismiss(true)} />
        </>
      )}
      {dismissed.length > 0 && (
        <details>
          <summary className="cursor-pointer py-3 text-sm font-semibold">
            Dismissed ({dismissed.length})
          </summary>
          <ResultList results={dismissed} action="Bring back" onAction={dismiss(false)} />
        </details>
      )}

      <div className="mt-2 flex flex-wrap items-center justify-between gap-2">
        <button className="button" onClick={() => check.run()}>
          {check.isBusy ? 'Checking…' : 'Check now'}
        </button>
        <button
          className="link min-h-11 text-sm"
          onClick={() =>
            confirm(`Stop following ${title}? Confirmed results stay.`) &&
            change.run(() => ownerCall('unfollowArticle', { params }))
          }
        >
          Stop following
        </button>
      </div>
    </section>
  );
}
