import { useState, type ReactNode } from 'react';
import type { DrawConflict } from '../../../api/records/draw.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { adminLink } from '../route.ts';
import { Problem } from '../ui/Problem.tsx';
import { titleOf } from '../ui/billing.ts';

type Way = DrawConflict['ways'][number];

/** Asks about each match that holds the owner's work, and to which its draw no longer leads. */
export function DrawConflicts(): ReactNode {
  const loaded = useAnswer('getDrawConflicts');
  const [settled, setSettled] = useState('');
  const settle = useAction(async ({ match }: DrawConflict, { way, outcome }: Way) => {
    await ownerCall('settleDrawConflict', { params: { id: match.id }, input: { way } });
    setSettled(outcome);
  });
  const conflicts = loaded.value ?? [];

  return (
    <>
      {loaded.failure && (
        <p className="mt-4 text-sm text-muted">
          The matches were not checked against their draws.{' '}
          <button type="button" className="link" onClick={loaded.reload}>
            Check them
          </button>
        </p>
      )}
      {settled && conflicts.length === 0 && (
        <p role="status" className="notice mt-4">
          {settled}
        </p>
      )}
      {conflicts.map((conflict) => {
        const { match, message, cause_id, ways } = conflict;
        const title = `${titleOf(match)} no longer fits the draw`;
        return (
          <section
            key={match.id}
            aria-label={title}
            className="notice notice-danger mt-4 wrap-anywhere"
          >
            <h2 className="font-bold">A match no longer fits its draw</h2>
            <p className="mt-1">{message}</p>
            <ul className="mt-3 grid gap-3 md:grid-cols-2">
              {ways.map((way) => (
                <li key={way.way}>
                  <button
                    className="button w-full"
                    disabled={settle.isBusy}
                    onClick={() => settle.run(conflict, way)}
                  >
                    {way.label}
                  </button>
                  <p className="mt-1 text-sm">{way.effect}</p>
                </li>
              ))}
            </ul>
            <div className="mt-1 flex flex-wrap gap-x-5 text-sm">
              <a
                className="link flex min-h-11 items-center"
                href={adminLink('update', { id: match.id })}
              >
                Open this match
              </a>
              {cause_id !== null && (
                <a
                  className="link flex min-h-11 items-center"
                  href={adminLink('update', { id: cause_id })}
                >
                  Check the earlier result
                </a>
              )}
            </div>
          </section>
        );
      })}
      <Problem failure={settle.failure} />
    </>
  );
}
