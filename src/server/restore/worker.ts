import { checkBackup, unpackedIn } from '../backup/restore-backup.ts';
import { openStore } from '../db/open-store.ts';
import type { CheckJob, CheckOutcome } from './restorer.ts';

export default async function check({ dataDir, file, shownAs }: CheckJob): Promise<CheckOutcome> {
  const { made_at } = await checkBackup(dataDir, file, shownAs);
  // Opening migrates it, so a backup that this release cannot open is found before anything changes.
  const store = openStore({ dataDir: unpackedIn(dataDir) });
  const outcome: CheckOutcome = { made_at, isHeld: store.recordState.isHeld() };
  store.close();
  return outcome;
}
