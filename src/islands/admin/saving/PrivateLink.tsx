import { useState, type ReactNode } from 'react';
import type { DraftAddress } from '../../../api/records/draft.ts';
import { href } from '../../../site/paths.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { Problem } from '../ui/Problem.tsx';

/** For a saved draft: a link that shows it to whoever is given it. */
export function PrivateLink(params: DraftAddress): ReactNode {
  const link = useAnswer('getPrivateLink', { params });
  const [news, setNews] = useState('');
  // The admin is always on the API's host, which is the one that shows drafts.
  const address = link.value?.path && location.origin + href(link.value.path);
  const change = useAction(async (name: 'addPrivateLink' | 'withdrawPrivateLink') => {
    const { path } = await ownerCall(name, { params });
    setNews(path ? '' : 'The link is withdrawn, and no longer works.');
  });
  function copy(text: string): void {
    // Browsers offer no clipboard over plain HTTP.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => setNews('The link is copied.'),
        () => setNews('This browser would not copy it. Select the link and copy it yourself.'),
      );
  }

  return (
    <div role="group" aria-label="Private link" className="card grid grid-cols-1 gap-2">
      <h3 className="font-semibold">Private link</h3>
      <p className="text-sm text-muted">
        Whoever has the link sees this draft as you last saved it, with no login.
      </p>
      {address && (
        <a className="link py-1 text-sm break-all" href={address} target="_blank" rel="noreferrer">
          {address}
        </a>
      )}
      {link.value && (
        <div className="flex flex-wrap gap-2">
          {address && (
            <button className="button" onClick={() => copy(address)}>
              Copy
            </button>
          )}
          <button
            className="button"
            aria-busy={change.isBusy}
            onClick={() => change.run(address ? 'withdrawPrivateLink' : 'addPrivateLink')}
          >
            {address ? 'Withdraw' : 'Make a private link'}
          </button>
        </div>
      )}
      <p aria-live="polite" className="text-sm text-muted empty:-mt-2">
        {news}
      </p>
      <Problem failure={change.failure} />
      <Problem failure={link.failure} onRetry={link.reload} />
    </div>
  );
}
