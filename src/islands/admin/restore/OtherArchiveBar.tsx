import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { Place } from '../../../api/records/restore.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $upkeep } from '../../../stores/upkeep.ts';
import { useAction } from '../../use-action.ts';
import { adminLink } from '../route.ts';
import { Problem } from '../ui/Problem.tsx';
import { otherSiteInWords } from './wording.ts';

const WORDING: Record<Place, { stopped: string; action: string; loss: string }> = {
  deploy: {
    stopped: 'Nothing is deployed',
    action: 'Deploy there instead',
    loss: 'Its pages there will be replaced by this site’s.',
  },
  copy: {
    stopped: 'No backup is copied',
    action: 'Copy there instead',
    loss: 'This site’s backups will go there from now on, and that site’s will not.',
  },
};

function TakenPlace({ place }: { place: Place }): ReactNode {
  const status = useStore($upkeep)?.[place];
  const { stopped, action, loss } = WORDING[place];
  const takeOver = useAction(async (question: string) => {
    if (confirm(question)) await ownerCall('takeOver', { input: { place } });
  });
  if (!status?.other_archive) return null;
  const other = otherSiteInWords(status.other_archive);

  return (
    <div className="border-b border-line text-sm">
      <div className="column flex items-baseline gap-2 pt-1.5 desktop:pt-0">
        <span className="size-2.5 shrink-0 rounded-full bg-danger" />
        <div className="flex min-w-0 flex-wrap items-baseline gap-x-4">
          <p role="status" className="wrap-anywhere">
            {stopped}: {status.target} belongs to {other}.
          </p>
          <div className="flex flex-wrap gap-x-4">
            <a className="link flex min-h-11 items-center" href={adminLink('restore')}>
              Restore that site
            </a>
            <button
              className="link min-h-11"
              onClick={() => takeOver.run(`Take ${status.target} over from ${other}? ${loss}`)}
            >
              {action}
            </button>
          </div>
          <Problem failure={takeOver.failure} />
        </div>
      </div>
    </div>
  );
}

/** Says on every screen that a place is another archive's, with the two ways out. */
export function OtherArchiveBar(): ReactNode {
  return (
    <section aria-label="Another site’s place" className="empty:hidden">
      <TakenPlace place="deploy" />
      <TakenPlace place="copy" />
    </section>
  );
}
