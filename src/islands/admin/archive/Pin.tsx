import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { ownerCall } from '../../../stores/admin/owner-call.ts';
import { $siteSettings, refreshRecords } from '../../../stores/admin/records.ts';
import { Problem } from '../ui/Problem.tsx';
import { useAction } from '../../use-action.ts';
import { Part } from './Part.tsx';

export function Pin({ tournId }: { tournId: number }): ReactNode {
  const isPinned = useStore($siteSettings)?.pinned_tourn_id === tournId;
  const toggle = useAction(async () => {
    await ownerCall('saveSite', { input: { pinned_tourn_id: isPinned ? null : tournId } });
    await refreshRecords();
  });
  const about = isPinned
    ? 'This one is pinned, so it is current until you unpin it.'
    : 'Without a pin, it is the one in progress, the next or the latest.';

  return (
    <Part title="Current tournament" about={about}>
      <button className="button justify-self-start" onClick={() => toggle.run()}>
        {isPinned ? 'Unpin' : 'Pin as current'}
      </button>
      <Problem failure={toggle.failure} />
    </Part>
  );
}
