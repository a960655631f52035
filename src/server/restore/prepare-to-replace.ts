import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { backupKeeperOf } from '../backup/keeper.ts';
import { DATABASE } from '../backup/manifest.ts';
import { unpackedIn } from '../backup/restore-backup.ts';
import type { Store } from '../db/store.ts';

/** The owner may not remember the backup's password, and has no shell to set another. */
function carryLoginsOver(dataDir: string): void {
  using restored = new DatabaseSync(join(unpackedIn(dataDir), DATABASE));
  restored.prepare('ATTACH ? AS present').run(join(dataDir, DATABASE));
  restored.exec(`BEGIN;
    DELETE FROM main.owner; INSERT INTO main.owner SELECT * FROM present.owner;
    DELETE FROM main.sessions; INSERT INTO main.sessions SELECT * FROM present.sessions;
    COMMIT`);
}

/** Keeps what must outlast an archive that takes no more writes. Gives the name of its backup. */
export async function prepareToReplace(store: Store): Promise<string> {
  await store.exclusive(() => undefined);
  const { name } = await backupKeeperOf(store).take('replaced');
  carryLoginsOver(store.dataDir);
  return name;
}
