import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { PublishStatus } from '../../../api/records/publishing.ts';
import { href, PATHS } from '../../../site/paths.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $publishStatus } from '../../../stores/publishing.ts';
import type { SavedStanding } from '../../../stores/saved-standing.ts';
import { $upkeep } from '../../../stores/upkeep.ts';
import { useAction } from '../../use-action.ts';
import { momentOf } from '../ui/moment.ts';

const STATES: Record<PublishStatus['state'], { words: string; dot: string }> = {
  pending: { words: 'Saved. Not live yet.', dot: 'bg-primary' },
  building: { words: 'Saved. Publishing…', dot: 'bg-primary motion-safe:animate-pulse' },
  live: { words: 'Live.', dot: 'bg-success' },
  failed: { words: 'Saved, but publishing failed:', dot: 'bg-danger' },
  held: { words: 'Publishing is held, so saves do not go live.', dot: 'bg-danger' },
};
const SAVED: Record<SavedStanding['state'], string> = {
  public: STATES.live.words,
  draft: 'Saved as a draft, which visitors cannot see.',
  'draft on a page': 'Saved as a draft. Visitors see the match, but not your pick or words.',
  timed: 'Scheduled. It goes out on',
  'no page': 'Saved. This player has no page until they are in a published match or draw.',
  'pasted drafts': 'Saved. The new fixtures are drafts until you publish them on the desk.',
};
const NOT_DEPLOYED = {
  words: 'Saved, but the deploy is failing, so visitors may see an older site.',
  dot: 'bg-danger',
};
const UNKNOWN = { words: 'Asking the server what is live…', dot: 'bg-muted' };

function savedInWords({ state, publishAt }: SavedStanding): string {
  return publishAt ? `${SAVED[state]} ${momentOf(publishAt)}.` : SAVED[state];
}

/** Saved is not live: this says which, on every screen. */
export function PublishBar(): ReactNode {
  const status = useStore($publishStatus);
  const upkeep = useStore($upkeep);
  const restart = useAction((call: 'rebuild' | 'resumePublishing') => ownerCall(call));
  const state = status?.state;
  // Until the site is level with the save, a page that was taken down may still be served.
  const saved = state === 'live' ? status?.saved : undefined;
  const deployError = state === 'live' ? upkeep?.deploy?.error : null;
  // A place that is another archive's has a bar of its own.
  const backupError = upkeep?.backup.error ?? (!upkeep?.copy?.other_archive && upkeep?.copy?.error);
  const { words, dot } = deployError
    ? NOT_DEPLOYED
    : saved
      ? { ...STATES.live, words: savedInWords(saved) }
      : state
        ? STATES[state]
        : UNKNOWN;

  return (
    <div className="publish-bar border-b border-line bg-ground text-sm">
      <div className="column flex min-h-9 items-center gap-2">
        <span className={`size-2.5 shrink-0 rounded-full ${dot}`} />
        <p role="status" aria-label="Publishing" className="min-w-0 py-1 wrap-anywhere">
          {words} {state === 'failed' && <span className="line-clamp-3">{status?.error}</span>}
          {deployError && !upkeep?.deploy?.other_archive && (
            <span className="line-clamp-2 text-muted">{deployError}</span>
          )}
          {saved?.path && !deployError && (
            <a className="link" href={href(saved.path)}>
              {saved.path === PATHS.home ? 'View the site' : 'View the page'}
            </a>
          )}{' '}
          {restart.failure?.message}
        </p>
        {(state === 'failed' || state === 'held') && (
          <button
            className="button my-1 ml-auto"
            onClick={() => restart.run(state === 'held' ? 'resumePublishing' : 'rebuild')}
          >
            {state === 'held' ? 'Resume' : 'Retry'}
          </button>
        )}
      </div>
      {backupError && (
        <div className="column flex items-center gap-2 pb-1">
          <span className="size-2.5 shrink-0 rounded-full bg-danger" />
          <p role="status" aria-label="Backups" className="line-clamp-2 min-w-0 wrap-anywhere">
            Backups are failing. <span className="text-muted">{backupError}</span>
          </p>
        </div>
      )}
    </div>
  );
}
