import { join } from 'node:path';
import { z } from 'zod';
import type { SendingStatus } from '../../../api/records/upkeep.ts';
import { openStorage } from '../../../storage/open-storage.ts';
import { OtherArchiveError, takeOverPlace, type Owner } from '../../../storage/ownership.ts';
import { RetryQueue } from '../../../storage/retry-queue.ts';
import type { Storage } from '../../../storage/storage.ts';
import type { Store } from '../../db/store.ts';
import { log } from '../../log.ts';
import { readState, writeState } from '../../../storage/state-file.ts';
import { senderIn } from '../origin.ts';
import { inventoryOf, listCopiesIn, saveCatalogue, type Copy } from './catalogue.ts';
import { fetchCopy } from './fetch-copy.ts';
import { clearScratch, Inspector } from './inspect-copy.ts';
import { runRound } from './round.ts';

const LAST_COPY = 'last-copy.json';
const lastCopySchema = z.object({
  target: z.string(),
  archive_id: z.string(),
  made_at: z.string().nullable(),
});

/** What sends an archive's backups off the machine. */
export interface BackupCopies {
  /** Sends those that are missing there, in the background. */
  request(): void;
  status(): SendingStatus;
  /** Every archive's copies, whoever's the place is. */
  list(): Promise<Copy[]>;
  /** Writes a copy and its pictures to one file, ready to be restored. */
  fetch(name: string, toFile: string): Promise<void>;
  /** Makes the place this archive's. The copies of any other stay. */
  takeOver(): Promise<void>;
  stop(): Promise<void>;
}

/** Refuses a bad setting, and touches nothing yet. */
export const openBackupPlace = (
  backupTo: string,
  env = process.env,
  signal?: AbortSignal,
): Storage => openStorage(backupTo, { setting: 'BACKUP_TO', env, signal });

/** Undefined without BACKUP_TO. */
export function openCopies(
  store: Store,
  { backupTo, backupsKept }: { backupTo?: string | undefined; backupsKept: number },
  env = process.env,
): BackupCopies | undefined {
  if (!backupTo) return undefined;
  const { dataDir, archiveId } = store;
  const stopping = new AbortController();
  const storage = openBackupPlace(backupTo, env, stopping.signal);
  const target = storage.name;
  const inspector = new Inspector(storage, dataDir);
  const us = (): Owner => ({ archiveId, siteName: store.site.get().name });
  clearScratch(dataDir);

  const last = readState(join(dataDir, LAST_COPY), lastCopySchema);
  const status: SendingStatus = {
    target,
    last_good_at: last?.target === target && last.archive_id === archiveId ? last.made_at : null,
    error: null,
    other_archive: null,
  };

  function onNewest(made_at: string | null): void {
    if (made_at === status.last_good_at) return;
    writeState(join(dataDir, LAST_COPY), { target, archive_id: archiveId, made_at });
    status.last_good_at = made_at;
  }

  const queue = new RetryQueue(
    async () => {
      store.requireInPlace();
      const round = { storage, inspector, dataDir, us: us(), kept: backupsKept, onNewest };
      try {
        await runRound({ ...round, now: store.clock() });
      } catch (error) {
        if (error instanceof OtherArchiveError)
          status.other_archive = { site_name: error.siteName };
        throw error;
      }
      Object.assign(status, { error: null, other_archive: null });
    },
    (reason, retrySeconds) => {
      status.error = `Cannot copy backups to ${target}. ${reason}`;
      log.error('The copy of a backup failed, and will be tried again.', { reason, retrySeconds });
    },
  );
  return {
    status: () => ({ ...status }),
    request: () => queue.request(),
    list: () => listCopiesIn(storage, store.clock()),
    fetch: (name, toFile) => fetchCopy(storage, name, dataDir, toFile),
    async takeOver() {
      await takeOverPlace(storage, us());
      const ours = (await inventoryOf(storage)).catalogues.get(archiveId);
      if (ours) await saveCatalogue(storage, archiveId, ours, senderIn(dataDir));
      Object.assign(status, { error: null, other_archive: null });
      queue.request();
    },
    stop() {
      stopping.abort();
      return queue.stop();
    },
  };
}
