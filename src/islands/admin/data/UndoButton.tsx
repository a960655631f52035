import { useState, type ReactNode } from 'react';
import type { ImportRecord } from '../../../api/records/import.ts';
import { useAction } from '../../use-action.ts';
import { Problem } from '../ui/Problem.tsx';
import { focusOnArrival } from '../ui/Screen.tsx';
import { undoImport } from './import.ts';

interface Props {
  id: number;
  name: string;
  kind?: ImportRecord['kind'];
}

const EFFECTS = {
  merge: 'This brings the duplicate back, with the matches, ranks and links that were theirs.',
  split: 'This gives everything back to the first player, and removes the second.',
};

/** Asks first, as an undo cannot itself be undone. */
export function UndoButton({ id, name, kind = 'import' }: Props): ReactNode {
  const [answer, setAnswer] = useState<'awaited' | 'no'>();
  const undo = useAction(() => undoImport(id));
  if (answer !== 'awaited') {
    return (
      <button
        ref={answer && focusOnArrival}
        className="button"
        aria-label={`Undo ${name}`}
        onClick={() => setAnswer('awaited')}
      >
        Undo
      </button>
    );
  }
  return (
    <div className="notice flex w-full flex-wrap gap-2 in-[.notice]:border-0 in-[.notice]:p-0">
      <p ref={focusOnArrival} tabIndex={-1} className="w-full outline-none">
        {kind === 'import'
          ? `This removes what ${name} added and restores what it changed.`
          : EFFECTS[kind]}{' '}
        Whatever you have edited, written on or cited since is kept.
      </p>
      <button className="button" onClick={() => undo.run()}>
        {undo.isBusy ? 'Undoing…' : `Undo the ${kind}`}
      </button>
      <button className="button" disabled={undo.isBusy} onClick={() => setAnswer('no')}>
        Keep it
      </button>
      <Problem failure={undo.failure} />
    </div>
  );
}
