import type { ReactNode } from 'react';
import { goesOut } from '../../../stores/admin/desk/publish-day.ts';
import { Problem } from '../ui/Problem.tsx';
import type { Day } from './use-day.ts';

const matches = (count: number): string => `${count} ${count === 1 ? 'match' : 'matches'}`;

function progressOf({ changes, entries, saved }: Day): string {
  if (changes.length === 0) {
    return saved.length > 0 ? `Saved ${matches(saved.length)}.` : 'Nothing new to publish.';
  }
  const open = entries.filter(({ match }) => !match.result);
  return `${open.filter(({ pick }) => pick).length} of ${open.length} picked`;
}

export function PublishAll({ day }: { day: Day }): ReactNode {
  const { changes, publish } = day;
  const goingOut = changes.filter(goesOut).length;
  const label = goingOut > 0 ? `Publish ${matches(goingOut)}` : 'Save drafts';
  return (
    <div className="action-bar">
      <Problem failure={publish.failure} />
      <p role="status" className="flex-1 text-sm text-muted">
        {publish.isBusy ? 'Saving…' : progressOf(day)}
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
