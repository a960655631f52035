import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { PublishStatus, ReleaseRecord } from '../../../api/records/publishing.ts';
import { LOCALE } from '../../../site/constants.ts';
import { counted } from '../../../squash/text/wording.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $publishStatus } from '../../../stores/publishing.ts';
import { $upkeep } from '../../../stores/upkeep.ts';
import { useAction } from '../../use-action.ts';
import { useLoaded } from '../../use-loaded.ts';
import { Problem } from '../ui/Problem.tsx';
import { Screen } from '../ui/Screen.tsx';
import { DeployUpkeep } from './Upkeep.tsx';

const TIME = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'medium' });

interface Props {
  releases: ReleaseRecord[];
  onChoose: (id: number) => void;
}

function ReleaseList({ releases, onChoose }: Props): ReactNode {
  if (releases.length === 0)
    return <p className="text-muted">Each change that visitors can see is listed here.</p>;
  const liveId = releases.find(({ live }) => live)?.id ?? Infinity;
  return (
    <ul className="rows" aria-label="Releases">
      {releases.map(({ id, published_at, live, changes }) => {
        const verb = id < liveId ? 'Roll back' : 'Switch';
        return (
          <li key={id} className="flex min-h-16 items-center justify-between gap-3 py-2">
            <span className="min-w-0 wrap-anywhere">
              <span className="block font-semibold">Release {id}</span>{' '}
              {changes.map((change) => (
                <span key={change} className="block text-sm">
                  {change}{' '}
                </span>
              ))}
              <time dateTime={published_at} className="text-sm text-muted tabular-nums">
                {TIME.format(new Date(published_at))}
              </time>
            </span>
            {live ? (
              <span className="kicker shrink-0 text-accent">On the site</span>
            ) : (
              <button
                className="button shrink-0"
                aria-label={`${verb} to release ${id}`}
                onClick={() => onChoose(id)}
              >
                {verb}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Corrected({ count, pages }: NonNullable<PublishStatus['differed']>): ReactNode {
  return (
    <section className="notice mt-4 block text-sm" aria-label="The last check">
      <p>
        <b>The last check corrected {counted(count, 'page')}</b> that differed from a fresh build of
        the site. Nothing you saved was affected.
      </p>
      <ul className="mt-2 list-disc pl-5 wrap-anywhere">
        {pages.map((page) => (
          <li key={page}>{page}</li>
        ))}
        {count > pages.length && <li>And {counted(count - pages.length, 'other')}</li>}
      </ul>
    </section>
  );
}

const MEANINGS: Record<PublishStatus['state'], string> = {
  live: 'Every saved change is on the site.',
  pending: 'A build is about to start.',
  building: 'A build is under way. Visitors see the last release until it is done.',
  failed: 'The last build failed, so the site is unchanged. Nothing you saved is lost.',
  held: 'The site is rolled back. You can still save, but nothing goes live, not even a timed preview, until you resume.',
};

const NOT_DEPLOYED =
  'Every saved change is built, but may not have reached your host. The deploy is tried again by itself.';

export default function Publishing(): ReactNode {
  const status = useStore($publishStatus);
  const releases = useLoaded(`releases by ${status?.published_at}`, () => ownerCall('getReleases'));
  const upkeep = useStore($upkeep);
  const meanings = upkeep?.deploy?.error ? { ...MEANINGS, live: NOT_DEPLOYED } : MEANINGS;
  const isHeld = status?.state === 'held';
  const publish = useAction(() => ownerCall(isHeld ? 'resumePublishing' : 'rebuild'));
  const rollBack = useAction((id: number) => ownerCall('rollBack', { input: { id } }));

  return (
    <Screen title="Publishing">
      <div className="card flex flex-wrap items-center justify-between gap-3">
        <p className="grow basis-64">
          {status ? meanings[status.state] : 'The server has not answered yet.'}
        </p>
        <button className="button button-main" onClick={() => publish.run()}>
          {isHeld ? 'Resume publishing' : 'Rebuild the site'}
        </button>
        {status?.state === 'failed' && (
          <p className="notice notice-danger w-full text-sm whitespace-pre-wrap">{status.error}</p>
        )}
        <Problem failure={publish.failure} />
      </div>
      <DeployUpkeep />

      {status?.differed && <Corrected {...status.differed} />}

      <h2 className="headline mt-8 text-2xl">Releases</h2>
      <p className="mt-1 mb-2 text-muted">
        Rolling back shows visitors an earlier release at once, and holds publishing. It changes
        nothing that you have saved.
      </p>
      <Problem failure={rollBack.failure} />
      <Problem failure={releases.failure} onRetry={releases.reload} />
      {releases.value && <ReleaseList releases={releases.value} onChoose={rollBack.run} />}
    </Screen>
  );
}
