import type { ReactNode } from 'react';
import type { LeadPiece } from '../../../api/records/lead.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { momentOf } from '../ui/moment.ts';
import { Problem } from '../ui/Problem.tsx';

interface Props {
  /** The piece whose editor this is, if any. */
  piece?: LeadPiece;
  onEnd?: () => void;
}

/** Says what the owner has chosen to lead the home page, if anything, and ends it. */
export function LeadNotice({ piece, onEnd }: Props): ReactNode {
  const lead = useAnswer('getLead').value?.lead;
  const end = useAction(() => ownerCall('endLead').then(onEnd));
  if (!lead) return null;
  const subject = lead.kind === piece?.kind && lead.id === piece.id ? 'This' : `“${lead.title}”`;
  const until = momentOf(lead.until);
  return (
    <div className="card mb-3 flex flex-wrap items-center gap-x-4 gap-y-2">
      <p className="min-w-0 flex-1 basis-48 text-sm wrap-anywhere">
        {lead.is_published
          ? `${subject} leads the home page until ${until}.`
          : `${subject} will lead the home page once it is published, until ${until}.`}
      </p>
      <button type="button" className="button" onClick={() => end.run()}>
        Stop leading
      </button>
      <Problem failure={end.failure} />
    </div>
  );
}
