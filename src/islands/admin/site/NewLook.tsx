import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { SiteSettings } from '../../../api/records/site.ts';
import { $publishStatus } from '../../../stores/publishing.ts';

/** The admin is one page, which keeps the name, logo and colour that it was loaded with. */
export function NewLook({ site }: { site: SiteSettings }): ReactNode {
  const look = JSON.stringify([site.name, site.logo?.picture, site.accent]);
  const [firstLook] = useState(look);
  const isLive = useStore($publishStatus)?.state === 'live';
  if (look === firstLook || !isLive) return null;
  return (
    <p className="notice col-span-2">
      Readers have the new look.{' '}
      <button type="button" className="link" onClick={() => location.reload()}>
        Reload to see it here
      </button>
    </p>
  );
}
