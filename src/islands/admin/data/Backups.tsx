import { useState, type ReactNode } from 'react';
import { addressOf } from '../../../api/client.ts';
import { apiBase } from '../../../site/paths.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { BackupUpkeep } from '../publishing/Upkeep.tsx';
import { adminLink } from '../route.ts';
import { Problem } from '../ui/Problem.tsx';
import { Part } from '../ui/Screen.tsx';
import { momentOf } from '../ui/moment.ts';
import { fileSize } from './wording.ts';

export function Backups(): ReactNode {
  const backups = useAnswer('getBackups');
  const [isTaken, setIsTaken] = useState(false);
  const take = useAction(async () => {
    setIsTaken(false);
    await ownerCall('makeBackup');
    setIsTaken(true);
  });

  return (
    <Part
      title="Backups"
      about="Each is one file with the database and the pictures. Download one now and then, to keep away from the server."
    >
      <BackupUpkeep />
      <div className="flex flex-wrap items-center gap-3">
        <button className="button" onClick={() => take.run()}>
          Back up now
        </button>
        <a className="button" href={adminLink('restore')}>
          Restore a backup
        </a>
        <p role="status">{take.isBusy ? 'Backing up…' : isTaken && 'Backup taken.'}</p>
      </div>
      <Problem failure={take.failure} />
      <Problem failure={backups.failure} onRetry={backups.reload} />
      <ul className="rows empty:hidden">
        {backups.value?.map(({ name, bytes, made_at }) => (
          <li key={name} className="flex items-center justify-between gap-3 py-2 last:border-0">
            <span className="min-w-0">
              <time dateTime={made_at} className="block font-semibold">
                {momentOf(made_at)}
              </time>{' '}
              <span className="text-sm text-muted">
                {name} · {fileSize(bytes)}
              </span>
            </span>
            <a
              className="button"
              download
              aria-label={`Download ${name}`}
              href={apiBase() + addressOf('downloadBackup', { name })}
            >
              Download
            </a>
          </li>
        ))}
      </ul>
    </Part>
  );
}
