import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { Action } from '../../use-action.ts';
import { $outbox, $outboxFailure } from '../notes/notes.ts';
import { Problem } from '../ui/Problem.tsx';
import { titleOf } from '../ui/billing.ts';
import { changeInWords, changesIn, goesOut } from './changes.ts';
import type { DeskMatch } from './day.ts';

const matches = (count: number): string => `${count} ${count === 1 ? 'match' : 'matches'}`;

function progressOf(entries: DeskMatch[]): string {
  const open = entries.filter(({ match }) => !match.result);
  return open.length > 0
    ? `${open.filter(({ pick }) => pick).length} of ${open.length} picked`
    : '';
}

interface Props {
  entries: DeskMatch[];
  publish: Action<[]>;
  savedCount: number;
}

/** The list stays beside the button, so it is read first and costs no tap. */
export function PublishBar({ entries, publish, savedCount }: Props): ReactNode {
  const isWaiting = Object.keys(useStore($outbox)).length > 0;
  const outboxFailure = useStore($outboxFailure);
  const changes = changesIn(entries);
  const goingOut = changes.filter(goesOut).length;
  const label = goingOut > 0 ? `Publish ${matches(goingOut)}` : 'Save drafts';
  const atRest = savedCount > 0 ? `Saved ${matches(savedCount)}.` : 'Nothing new to publish.';
  return (
    <div className="action-bar" aria-busy={isWaiting && !outboxFailure}>
      <Problem failure={publish.failure} />
      {outboxFailure && !publish.failure && (
        <p className="w-full text-sm text-danger">
          {outboxFailure.message} Your taps wait on this device, and are sent when they can be.
        </p>
      )}
      {changes.length > 0 && (
        <ul
          aria-label="To be sent"
          tabIndex={0}
          className="max-h-28 w-full overflow-y-auto text-xs"
        >
          {changes.map((change) => (
            <li key={change.match.id} className="py-0.5 wrap-anywhere">
              <b>{titleOf(change.match)}</b>: {changeInWords(change)}
            </li>
          ))}
        </ul>
      )}
      <p role="status" className="flex-1 text-sm text-muted">
        {publish.isBusy ? 'Saving…' : changes.length > 0 ? progressOf(entries) : atRest}
      </p>
      <button
        className="button button-main"
        disabled={changes.length === 0}
        onClick={() => publish.run()}
      >
        {changes.length === 0 ? 'Publish' : label}
      </button>
    </div>
  );
}
