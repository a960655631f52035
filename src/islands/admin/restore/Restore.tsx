import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { ApiError } from '../../../api/errors.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { BackupChoice, CheckedBackup, RestoreRecord } from '../../../api/records/restore.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $upkeep } from '../../../stores/upkeep.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { momentOf } from '../ui/moment.ts';
import { Problem } from '../ui/Problem.tsx';
import { focusOnArrival, Part, Screen } from '../ui/Screen.tsx';
import { Question } from './Question.tsx';
import { contentsInWords } from './wording.ts';

interface Choosing {
  onChoose: (choice: BackupChoice) => void;
}

function BackupList({ from, onChoose }: Choosing & Pick<BackupChoice, 'from'>): ReactNode {
  const { value, failure, reload } = useAnswer(from === 'copies' ? 'getCopies' : 'getBackups');
  if (failure) return <Problem failure={failure} onRetry={reload} />;
  if (!value?.length) return <p className="text-muted">{value ? 'None yet.' : 'Loading…'}</p>;
  return (
    <ul className="rows">
      {value.map(({ name, made_at, ...more }) => (
        <li key={name} className="flex items-center justify-between gap-3 py-2 last:border-0">
          <span className="min-w-0 wrap-anywhere">
            <time dateTime={made_at} className="block font-semibold">
              {momentOf(made_at)}
            </time>{' '}
            {'site_name' in more && <span className="text-sm text-muted">{more.site_name}</span>}
          </span>
          <button
            className="button"
            aria-label={`Choose the backup of ${momentOf(made_at)}`}
            onClick={() => onChoose({ from, name })}
          >
            Choose
          </button>
        </li>
      ))}
    </ul>
  );
}

function LastRestore({ last, onChoose }: Choosing & { last: RestoreRecord }): ReactNode {
  const isKept = useAnswer('getBackups').value?.some(({ name }) => name === last.replaced_backup);
  return (
    <div className="notice mb-4 grid grid-cols-1 justify-items-start gap-2">
      <p role="status" aria-label="Last restore">
        Restored on {momentOf(last.restored_at)}: {contentsInWords(last)}, as it was on{' '}
        {momentOf(last.made_at)}. It replaced {contentsInWords(last.replaces)}.
      </p>
      {isKept && (
        <button
          className="button"
          onClick={() => onChoose({ from: 'backups', name: last.replaced_backup })}
        >
          Go back to what it replaced
        </button>
      )}
    </div>
  );
}

function checkBackup(source: BackupChoice | File): Promise<CheckedBackup> {
  if (!(source instanceof File)) return ownerCall('checkBackup', { input: source });
  // A browser may send all of a file before it reads the refusal.
  if (source.size > LIMITS.backupBytes) {
    const most = `${LIMITS.backupBytes / 1024 ** 3} GB`;
    throw new ApiError('too_large', `That file is larger than a backup may be, which is ${most}.`);
  }
  return ownerCall('uploadBackup', { input: source });
}

export default function Restore(): ReactNode {
  const copy = useStore($upkeep)?.copy;
  const last = useAnswer('getLastRestore').value;
  const [checked, setChecked] = useState<CheckedBackup>();
  const check = useAction(async (source: BackupChoice | File) =>
    setChecked(await checkBackup(source)),
  );

  return (
    <Screen title="Restore">
      {check.isBusy && (
        <p role="status" ref={focusOnArrival} tabIndex={-1} className="notice outline-none">
          Checking the whole backup. A large one takes some minutes, so keep this page open.
        </p>
      )}
      {checked && <Question checked={checked} onCancel={() => setChecked(undefined)} />}
      <div hidden={check.isBusy || checked !== undefined}>
        <Problem failure={check.failure} />
        {last && <LastRestore last={last} onChoose={check.run} />}
        <p className="text-muted">
          Choose a backup. You will see what it holds before anything changes.
        </p>
        {copy && (
          <Part title="Copies" about={`Kept in ${copy.target}.`}>
            <BackupList from="copies" onChoose={check.run} />
          </Part>
        )}
        <Part title="On this server" about="Taken on schedule, by you, or before a restore.">
          <BackupList from="backups" onChoose={check.run} />
        </Part>
        <Part title="From this device" about="A backup that you downloaded earlier.">
          <FileButton label="Upload a backup" onFile={(file) => void check.run(file)} />
        </Part>
      </div>
    </Screen>
  );
}
