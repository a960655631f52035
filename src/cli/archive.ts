import { systemClock } from '../server/clock.ts';
import { loadStarter } from '../server/starter/load-starter.ts';
import { openStore, type Store } from '../server/store/store.ts';
import type { Settings } from './settings.ts';

/** Opens the data folder's archive, which is new on first use. The caller holds the folder's lock. */
export async function openArchive({ dataDir, starter }: Settings): Promise<Store> {
  const store = openStore({ dataDir, clock: systemClock });
  if (store.isNew && starter) await loadStarter(store);
  return store;
}
