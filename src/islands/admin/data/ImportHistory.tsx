import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { UndoOutcome } from '../../../api/records/import.ts';
import { useAnswer } from '../../use-loaded.ts';
import { Problem } from '../ui/Problem.tsx';
import { focusOnArrival, Part } from '../ui/Screen.tsx';
import { momentOf } from '../ui/moment.ts';
import { UndoButton } from './UndoButton.tsx';
import { $lastUndone } from './import.ts';
import { counted, figure, undoSummary } from './wording.ts';

export function Undone({ undo, isNews }: { undo: UndoOutcome; isNews: boolean }): ReactNode {
  const { kept, kept_count } = undo;
  return (
    <div className="w-full text-sm">
      <p
        ref={isNews ? focusOnArrival : undefined}
        tabIndex={-1}
        className="scroll-my-28 outline-none"
      >
        <strong>Undone.</strong> {undoSummary(undo)}
      </p>
      {kept_count > 0 && (
        <details open={isNews}>
          <summary className="cursor-pointer py-3 font-semibold">
            Kept {counted(kept_count, 'record')}
          </summary>
          <ul className="grid gap-2">
            {kept.map(({ kind, id, title, reason }) => (
              <li key={`${kind} ${id}`}>
                <span className="block">{title}</span> <span className="text-muted">{reason}</span>
              </li>
            ))}
            {kept_count > kept.length && <li>And {figure(kept_count - kept.length)} more.</li>}
          </ul>
        </details>
      )}
    </div>
  );
}

export function ImportHistory(): ReactNode {
  const lastUndone = useStore($lastUndone);
  const imports = useAnswer('getImports');
  // An undo from an earlier visit must not take the focus.
  const [undoneOnArrival] = useState(lastUndone);
  const undoneId = lastUndone === undoneOnArrival ? null : lastUndone;
  return (
    <Part title="History" about="The last 20 imports, merges and splits can each be undone.">
      <Problem failure={imports.failure} onRetry={imports.reload} />
      {imports.value?.length === 0 && (
        <p className="text-muted">Each import, merge and split is listed here.</p>
      )}
      <ul className="rows empty:hidden">
        {imports.value?.map(({ id, kind, name, imported_at, added, updated, undo }) => (
          <li
            key={id}
            className="flex flex-wrap items-center justify-between gap-2 py-2 last:border-0"
          >
            <span className="min-w-0 flex-1">
              <span className="block font-semibold">{name ?? 'Unnamed import'}</span>{' '}
              <span className="text-sm text-muted">
                {momentOf(imported_at)} ·{' '}
                {kind === 'import'
                  ? `${figure(added)} added, ${figure(updated)} updated`
                  : `${counted(updated, 'match', 'matches')} moved`}
              </span>
            </span>
            {undo ? (
              <Undone undo={undo} isNews={id === undoneId} />
            ) : (
              <UndoButton
                id={id}
                kind={kind}
                name={name ?? `the import of ${momentOf(imported_at)}`}
              />
            )}
          </li>
        ))}
      </ul>
    </Part>
  );
}
