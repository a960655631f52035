import { useEffect, type ReactNode } from 'react';
import { Problem } from '../ui/Problem.tsx';
import type { RecordForm } from './use-record-form.ts';

const STATES = { untouched: '', edited: 'Not saved yet.', saved: 'Saved.' };

interface Props {
  form: Pick<RecordForm<unknown>, 'save' | 'state'>;
  /** The main button's label. */
  action: string;
  children: ReactNode;
}

export function SaveForm({ form: { save, state }, action, children }: Props): ReactNode {
  useEffect(() => {
    if (state !== 'edited') return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [state]);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void save.run();
      }}
    >
      <div className="grid grid-cols-2 gap-x-3 gap-y-4">{children}</div>
      <div className="action-bar">
        <Problem failure={save.failure} />
        <p role="status" className="mr-auto text-sm text-muted">
          {save.isBusy ? 'Saving…' : STATES[state]}
        </p>
        <button className="button button-main">{action}</button>
      </div>
    </form>
  );
}
