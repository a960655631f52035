import { persistentJSON } from '@nanostores/persistent';
import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { SiteSettings } from '../../../api/records/site.ts';
import { amendCached, cached } from '../../../stores/cache.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $siteSettings } from '../../../stores/records.ts';
import { adminLink } from '../route.ts';
import { NameFields } from '../site/NameFields.tsx';
import { SaveForm, useForm } from '../ui/Form.tsx';
import { Screen } from '../ui/Screen.tsx';
import { RestoreOffer } from './RestoreOffer.tsx';

const KEY = 'first-run';
// Fixed, or every write on the desk would ask again for the life of the site.
const $firstRun = cached(KEY, () => ownerCall('getFirstRun', {}), { isFixed: true });
const $putOff = persistentJSON(KEY, { isPutOff: false });

const STARTER_CHOICES = [
  [false, 'Keep it', 'Previews draw on its results for form and past meetings.'],
  [true, 'Drop it', 'Start empty. Whatever you have edited or built on stays.'],
] as const;

async function dropStarter(): Promise<void> {
  // Asked afresh, as another tab or a try whose reply was lost may have dropped it.
  const { starter_import_id: id } = await ownerCall('getFirstRun', {});
  if (id !== null) await ownerCall('undoImport', { params: { id } });
}

function Welcome({ site, hasStarter }: { site: SiteSettings; hasStarter: boolean }): ReactNode {
  const stored = { name: site.name, byline: site.byline, dropsStarter: false };
  const form = useForm(KEY, stored, async ({ dropsStarter, ...input }) => {
    await ownerCall('saveSite', { input });
    if (dropsStarter) await dropStarter();
    const ended = await ownerCall('endFirstRun', {});
    amendCached(KEY, () => ended);
    return adminLink('tournaments', { id: 0 });
  });
  const putOff = (
    <button className="button" onClick={() => $putOff.set({ isPutOff: true })}>
      Not now
    </button>
  );

  return (
    <Screen title="Welcome" aside={putOff}>
      <RestoreOffer />
      <p className="mb-4 text-muted">Make the site yours, then add your first tournament.</p>
      <SaveForm form={form} action="Save and go on">
        <NameFields form={form} />
        {hasStarter && (
          <fieldset className="col-span-2">
            <legend className="text-sm font-semibold">The starter archive</legend>
            <p className="text-sm text-muted">The site came with real results from 2021 to 2023.</p>
            {STARTER_CHOICES.map(([dropsStarter, label, about]) => (
              <label key={label} className="flex min-h-11 items-center gap-3 py-2">
                <input
                  type="radio"
                  name="starter"
                  className="shrink-0"
                  checked={form.values.dropsStarter === dropsStarter}
                  onChange={() => form.edit({ dropsStarter })}
                />
                <span>
                  <span className="block font-semibold">{label}</span>{' '}
                  <span className="block text-sm text-muted">{about}</span>
                </span>
              </label>
            ))}
          </fieldset>
        )}
      </SaveForm>
    </Screen>
  );
}

/** Stands in for its children on a new site, until the owner has been through it or put it off. */
export function FirstRun({ children }: { children: ReactNode }): ReactNode {
  const { value } = useStore($firstRun);
  const site = useStore($siteSettings);
  const { isPutOff } = useStore($putOff);
  if (!value?.is_pending || !site) return children;
  if (!isPutOff) return <Welcome site={site} hasStarter={value.starter_import_id !== null} />;
  return (
    <>
      <p className="notice mb-4 flex items-center justify-between gap-3">
        Your site is not set up yet.
        <button className="button" onClick={() => $putOff.set({ isPutOff: false })}>
          Set it up
        </button>
      </p>
      {children}
    </>
  );
}
