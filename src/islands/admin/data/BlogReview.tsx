import { useState, type ReactNode } from 'react';
import type { BlogReport } from '../../../api/records/import.ts';
import { blogInWords, progressInWords } from '../../../api/rules/import-wording.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useLoaded } from '../../use-loaded.ts';
import { Text } from '../ui/Field.tsx';
import { checkAgain, type ImportChoices } from './import.ts';
import { counted } from './wording.ts';

const POLL_MS = 1_000;

/** Shows nothing unless the file in hand is a blog's. */
export function BlogProgress(): ReactNode {
  const { value } = useLoaded('import progress', () => ownerCall('getImportProgress'), {
    pollMs: () => POLL_MS,
  });
  const progress = value?.progress;
  if (!progress) return null;
  const { done, total } = progress;
  return (
    <label className="grid w-full gap-1 text-sm tabular-nums">
      {progressInWords(progress)}
      <progress
        className="h-1.5 w-full appearance-none bg-line [&::-moz-progress-bar]:bg-primary [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-primary"
        max={total || 1}
        value={total ? done : undefined}
      />
    </label>
  );
}

export function BlogSummary({ blog }: { blog: BlogReport }): ReactNode {
  return <p className="text-sm">{blogInWords(blog).join(' ')}</p>;
}

/** A new address may name a new host, so the agreement to fetch does not outlast it. */
function OldSite({ site, pictures }: { site: string; pictures: number }): ReactNode {
  const [typed, setTyped] = useState(site);
  const whole = typed.trim().replace(/^(?!https?:\/\/)(?=.)/i, 'https://');
  const use = (): void => {
    if (whole !== site)
      void checkAgain({ old_site: whole || undefined, fetch_pictures: undefined });
  };
  return (
    <Text
      label="The old blog’s address"
      inputMode="url"
      hint={`The export does not give it${pictures > 0 ? `, and ${counted(pictures, 'picture')} can only come from there` : ''}. Links that name it will lead here.`}
      value={typed}
      onChange={setTyped}
      onBlur={use}
      onKeyDown={({ key }) => key === 'Enter' && use()}
    />
  );
}

interface Props {
  blog: BlogReport;
  choices: ImportChoices;
  isBusy: boolean;
}

export function BlogChoices({ blog: { platform, pictures }, choices, isBusy }: Props): ReactNode {
  const isAgreed = choices.fetch_pictures !== undefined;
  return (
    <fieldset disabled={isBusy} className="grid min-w-0 gap-3 empty:hidden">
      {platform !== 'WordPress' && (
        <OldSite site={choices.old_site ?? ''} pictures={pictures.need_old_site} />
      )}
      {pictures.on_hosts > 0 && (
        <div>
          <label className="flex min-h-11 items-center gap-3 font-semibold">
            <input
              type="checkbox"
              checked={isAgreed}
              onChange={() => checkAgain({ fetch_pictures: isAgreed ? undefined : '1' })}
            />
            Fetch {counted(pictures.on_hosts, 'picture')} from these hosts
          </label>
          <p className="text-sm wrap-anywhere">{pictures.hosts.join(', ')}</p>
          <p className="text-sm text-muted">
            Otherwise each stays a link, and you can import the file again later to fetch it.
          </p>
        </div>
      )}
    </fieldset>
  );
}
