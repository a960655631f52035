import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { JobStatus } from '../../../api/records/upkeep.ts';
import { $upkeep } from '../../../stores/upkeep.ts';
import { momentOf } from '../ui/moment.ts';

interface JobProps {
  title: string;
  status: JobStatus & { target?: string };
}

function Job({ title, status: { last_good_at, target, error } }: JobProps): ReactNode {
  return (
    <div className="my-2 wrap-anywhere">
      <p>
        <span className="font-semibold">{title}:</span>{' '}
        {last_good_at ? <time dateTime={last_good_at}>{momentOf(last_good_at)}</time> : 'none yet'}
        {target && <span className="block text-sm text-muted">To {target}</span>}
      </p>
      {error && <p className="notice notice-danger mt-1">Failing. {error}</p>}
    </div>
  );
}

export function BackupUpkeep(): ReactNode {
  const upkeep = useStore($upkeep);
  if (!upkeep) return null;
  return (
    <div>
      <Job title="Last good backup" status={upkeep.backup} />
      {upkeep.copy ? (
        <Job title="Last backup copied" status={upkeep.copy} />
      ) : (
        <p className="my-2 text-sm text-muted">
          No copy leaves the server. To have one sent each day, set BACKUP_TO there.
        </p>
      )}
    </div>
  );
}

export function DeployUpkeep(): ReactNode {
  const deploy = useStore($upkeep)?.deploy;
  return deploy && <Job title="Last good deploy" status={deploy} />;
}
