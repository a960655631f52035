import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $upkeep } from '../../../stores/upkeep.ts';
import { otherSiteInWords } from '../restore/wording.ts';
import { adminLink } from '../route.ts';

/** A new server that finds another site's copies is most likely that site's replacement. */
export function RestoreOffer(): ReactNode {
  const other = useStore($upkeep)?.copy?.other_archive;
  if (!other) {
    return (
      <p className="mb-4 text-muted">
        Moving a site here?{' '}
        <a className="link" href={adminLink('restore')}>
          Restore a backup
        </a>
      </p>
    );
  }
  return (
    <div className="card mb-5 grid grid-cols-1 justify-items-start gap-3 wrap-anywhere">
      <p>
        This server has found the backups of {otherSiteInWords(other)}. If that is yours, bring it
        back instead of starting again.
      </p>
      <a className="button button-main" href={adminLink('restore')}>
        Restore a backup
      </a>
    </div>
  );
}
