import type { ReactNode } from 'react';
import type { ImportRecord } from '../../../api/records/import.ts';
import { useAnswer } from '../../use-loaded.ts';
import { Undone } from '../data/ImportHistory.tsx';
import { UndoButton } from '../data/UndoButton.tsx';

interface Props {
  kind: ImportRecord['kind'];
  /** What to say of each that was made on this screen, newest first. */
  notices: ReactNode[];
}

/** The merges or splits just made, each with its way back. */
export function Done({ kind, notices }: Props): ReactNode {
  const entries = useAnswer('getImports').value?.filter((entry) => entry.kind === kind) ?? [];
  return notices.map((notice, index) => {
    const entry = entries[index];
    return (
      <div
        key={notices.length - index}
        className="notice mt-2 flex flex-wrap items-center justify-between gap-2 first:mt-0"
      >
        {entry?.undo ? (
          <Undone undo={entry.undo} isNews />
        ) : (
          <>
            <p className="min-w-0 flex-1">{notice}</p>
            {entry && <UndoButton id={entry.id} kind={kind} name={`this ${kind}`} />}
          </>
        )}
      </div>
    );
  });
}
