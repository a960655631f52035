import { useState, type ReactNode } from 'react';
import { useAction } from '../../use-action.ts';
import { Problem } from '../ui/Problem.tsx';
import { focusOnArrival } from '../ui/Screen.tsx';
import { undoImport } from './import.ts';

/** Asks first, as only importing the file again brings its rows back. */
export function UndoButton({ id, name }: { id: number; name: string }): ReactNode {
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
    <div className="notice flex w-full flex-wrap gap-2">
      <p ref={focusOnArrival} tabIndex={-1} className="w-full outline-none">
        This removes what {name} added and restores what it changed. Whatever you have edited,
        written on or cited since is kept.
      </p>
      <button className="button" onClick={() => undo.run()}>
        {undo.isBusy ? 'Undoing…' : 'Undo the import'}
      </button>
      <button className="button" disabled={undo.isBusy} onClick={() => setAnswer('no')}>
        Keep it
      </button>
      <Problem failure={undo.failure} />
    </div>
  );
}
