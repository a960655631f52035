import { checkFolder } from '../backup/check-folder.ts';
import { finishRestore } from '../backup/restore-backup.ts';
import { systemClock } from '../clock.ts';
import { openStore } from '../db/open-store.ts';
import type { Store } from '../db/store.ts';
import { loadStarter } from '../intake/starter/load-starter.ts';
import { log } from '../log.ts';
import { settleIdBase } from '../site/id-base.ts';
import type { Settings } from './settings.ts';

/** A first start sets the password after the starter, so one that was killed has neither. */
const isUnused = (store: Store): boolean => store.revision() === 0 && !store.owner.passwordHash();

/** Opens the data folder's archive, which is new on first use. The caller holds the folder's lock. */
export async function openArchive({
  dataDir,
  starter,
  asksFirstRun,
  siteUrl,
}: Settings): Promise<Store> {
  const setAsideIn = finishRestore(dataDir);
  if (setAsideIn) log.warn('Finished a restore that was cut short', { setAsideIn });
  checkFolder(dataDir);

  const store = openStore({ dataDir, clock: systemClock });
  try {
    if (starter && isUnused(store)) await loadStarter(store, { asksFirstRun });
    if (!asksFirstRun && store.firstRun.get().is_pending) {
      await store.write(() => store.firstRun.end());
    }
    await settleIdBase(store, siteUrl);
    await store.write(() => store.amendments.noteOpening());
    return store;
  } catch (error) {
    store.close();
    throw error;
  }
}
