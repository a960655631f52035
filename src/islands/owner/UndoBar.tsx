import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $deletedIds, $deletionFailure, setDeleted } from '../../stores/page-deletions.ts';
import { failureOf } from '../failure.ts';

/** Undoes deletions one by one, the latest first. Undo takes the focus that the hidden row had. */
export function UndoBar(): ReactNode {
  const ids = useStore($deletedIds);
  const failure = useStore($deletionFailure);
  const latest = ids.at(-1);
  if (latest === undefined && !failure) return null;
  return (
    <section className="undo-bar" aria-label="Deleted matches">
      {failure ? (
        <p role="alert">
          The match was not {failure.verb}. {failureOf(failure.cause).message}
        </p>
      ) : (
        <p role="status">
          {ids.length === 1 ? 'Match' : `${ids.length} matches`} moved to the trash.
        </p>
      )}
      {latest === undefined ? (
        <button className="action" onClick={() => $deletionFailure.set(null)}>
          Close
        </button>
      ) : (
        <button key={latest} className="action" autoFocus onClick={() => setDeleted(latest, false)}>
          Undo
        </button>
      )}
    </section>
  );
}
