import { join } from 'node:path';
import type { SendingStatus } from '../../api/upkeep.ts';
import { DeployQueue } from '../../publish/deploy/deploy-queue.ts';
import { backupsFolderIn, listBackups, madeAtOf } from '../../server/backup/backup-folder.ts';
import type { BackupCopies } from '../../server/backup/keeper.ts';
import type { Settings } from '../../server/host/settings.ts';
import { log } from '../../server/log.ts';
import { checkBackupPlace } from '../check-places.ts';
import { openShelf } from './place.ts';
import { backupsOn } from './shelf.ts';

const isScheduled = (name: string): boolean => name.endsWith('-scheduled.tar');

/** A server's copies, if BACKUP_TO is set. A bad setting is refused here, before it starts. */
export function openCopies(settings: Settings, env = process.env): BackupCopies | undefined {
  const { backupTo, backupsKept, dataDir } = settings;
  if (!backupTo) return undefined;
  const stopping = new AbortController();
  const shelf = openShelf(backupTo, env, stopping.signal);
  checkBackupPlace(settings);
  const status: SendingStatus = {
    target: shelf.name,
    last_good_at: null,
    error: null,
    other_archive: null,
  };
  let justMade: string | undefined;

  async function bringLevel(): Promise<void> {
    const there = (await backupsOn(shelf)).filter(isScheduled);
    const here = listBackups(dataDir).flatMap(({ name }) => (isScheduled(name) ? name : []));
    const newestFirst = [...here, ...there].sort().reverse();
    // The one just made counts as the newest even if the clock has been put back.
    const ranked = new Set([...here.filter((name) => name === justMade), ...newestFirst]);
    const wanted = [...ranked].slice(0, backupsKept);
    const noteNewest = (): void => {
      status.last_good_at = madeAtOf(wanted.find((name) => there.includes(name)) ?? '') ?? null;
    };

    status.last_good_at = madeAtOf(there[0] ?? '') ?? null;
    for (const name of wanted.filter((name) => !there.includes(name))) {
      await shelf.put(name, join(backupsFolderIn(dataDir), name));
      there.push(name);
      noteNewest();
      log.info('Copied a backup', { name, target: shelf.name });
    }
    // Nothing goes until all that replaces it has arrived.
    for (const name of there.filter((name) => !wanted.includes(name))) await shelf.remove(name);
    status.error = null;
  }

  const queue = new DeployQueue(bringLevel, (reason, retrySeconds) => {
    status.error = `Cannot copy backups to ${shelf.name}. ${reason}`;
    log.error('The copy of a backup failed, and will be tried again.', { reason, retrySeconds });
  });
  return {
    status: () => ({ ...status }),
    request(made) {
      justMade = made;
      queue.request();
    },
    stop() {
      stopping.abort();
      return queue.stop();
    },
  };
}
