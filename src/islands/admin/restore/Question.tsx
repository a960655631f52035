import type { ReactNode } from 'react';
import type { CheckedBackup } from '../../../api/records/restore.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { momentOf } from '../ui/moment.ts';
import { Problem } from '../ui/Problem.tsx';
import { focusOnArrival } from '../ui/Screen.tsx';
import { contentsInWords } from './wording.ts';

interface Props {
  checked: CheckedBackup;
  onCancel: () => void;
}

export function Question({ checked, onCancel }: Props): ReactNode {
  const restore = useAction(async () => {
    await ownerCall('restore', { input: { id: checked.id } });
    // All that this page holds in memory is of the archive that has gone.
    location.reload();
  });

  function cancel(): void {
    // If this is lost, the next check or start clears the same away.
    ownerCall('cancelRestore').catch(() => undefined);
    onCancel();
  }

  return (
    <section aria-label="Question" className="card grid grid-cols-1 gap-3 wrap-anywhere">
      <h2 ref={focusOnArrival} tabIndex={-1} className="headline text-xl outline-none">
        Bring back {contentsInWords(checked)}, as it was on {momentOf(checked.made_at)}?
      </h2>
      <p>
        It replaces {contentsInWords(checked.replaces)}. That is backed up first, so you can go
        back. Your password stays as it is.
        {checked.is_held && ' Publishing will be held until you resume it.'}
      </p>
      <Problem failure={restore.failure} />
      <div className="flex flex-wrap items-center gap-2">
        <button className="button button-main" onClick={() => restore.run()}>
          {restore.isBusy ? 'Restoring…' : 'Restore this backup'}
        </button>
        <button className="button" disabled={restore.isBusy} onClick={cancel}>
          Cancel
        </button>
      </div>
    </section>
  );
}
