import { useState, type ReactNode } from 'react';
import type { MatchRecord } from '../../../api/records/match.ts';
import { toMatch } from '../../../api/to-model.ts';
import { byStart } from '../../../squash/match.ts';
import { adminLink } from '../route.ts';
import { dotted, stageOf, titleOf } from '../ui/billing.ts';

/** A match leaves the desk's cards with its result, so this is the way to its report. */
export function Finished({ matches }: { matches: MatchRecord[] }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const finished = matches.filter(({ result }) => result);
  if (finished.length === 0) return null;
  return (
    <details className="mt-5" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary className="cursor-pointer py-2.5 font-semibold">
        Report on a finished match ({finished.length})
      </summary>
      <ul className="rows">
        {isOpen &&
          finished
            .sort((a, b) => byStart(toMatch(b), toMatch(a)))
            .map((match) => (
              <li key={match.id}>
                <a
                  className="flex min-h-11 items-center justify-between gap-3 py-2"
                  href={`${adminLink('update', { id: match.id })}?write=report`}
                >
                  <span className="min-w-0 wrap-anywhere">
                    {titleOf(match)}{' '}
                    <span className="block text-sm text-muted">
                      {dotted(stageOf(match.draw, match.rndName), match.video_url && 'Video')}
                    </span>
                  </span>{' '}
                  <span className="link shrink-0 text-sm">
                    {match.report ? 'Edit the report' : 'Add a report'}
                  </span>
                </a>
              </li>
            ))}
      </ul>
    </details>
  );
}
