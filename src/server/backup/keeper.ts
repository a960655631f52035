import { basename } from 'node:path';
import { Cron } from 'croner';
import pLimit from 'p-limit';
import type { BackupRecord } from '../../api/records/backup.ts';
import type { JobStatus } from '../../api/records/upkeep.ts';
import type { Store } from '../db/store.ts';
import { inWorker } from '../in-worker.ts';
import { log } from '../log.ts';
import { removeUnusedPictures } from '../pictures/remove-unused.ts';
import {
  backupsOf,
  DEFAULT_BACKUPS_KEPT,
  findBackup,
  newBackupPath,
  pruneBackups,
  recordOf,
  removeUnfinished,
  type KeptBackup,
} from './backup-folder.ts';
import { kindOf, type TakenKind } from './backup-names.ts';
import type { BackupCopies } from './copies/copies.ts';
import type { BackupJob } from './write-backup.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Takes a store's backups one at a time, on another thread, so reads and writes go on. */
class BackupKeeper {
  kept = DEFAULT_BACKUPS_KEPT;
  copies: BackupCopies | undefined;
  #error: string | null = null;
  readonly #store: Store;
  readonly #inTurn = pLimit(1);

  constructor(store: Store) {
    this.#store = store;
  }

  take(kind: TakenKind): Promise<BackupRecord> {
    const turn = this.#inTurn(() => this.#take(kind));
    void turn.then(
      () => (this.#error = null),
      (error: Error) => (this.#error = error.message),
    );
    return turn;
  }

  /** Removes the pictures that have long been unused, between backups. */
  async sweep(): Promise<void> {
    await this.#inTurn(() => this.#sweep());
  }

  status(): JobStatus {
    return { last_good_at: this.#backups()[0]?.made_at ?? null, error: this.#error };
  }

  /** A backup that is dated in the future proves nothing about the last day. */
  isOverdue(): boolean {
    const age = +this.#store.clock() - Date.parse(this.status().last_good_at ?? '');
    return !(age >= 0 && age <= DAY_MS);
  }

  #backups(): KeptBackup[] {
    const { dataDir, archiveId, clock } = this.#store;
    return backupsOf(dataDir, archiveId, clock());
  }

  #sweep(): Promise<void> {
    return removeUnusedPictures(this.#store).catch((error) =>
      log.error('The search for unused pictures failed', { error }),
    );
  }

  async #take(kind: TakenKind): Promise<BackupRecord> {
    const { dataDir } = this.#store;
    const madeAt = this.#store.clock();
    removeUnfinished(dataDir);
    const file = newBackupPath(dataDir, madeAt, kind);
    const job: BackupJob = { dataDir, madeAt, file, sharesPictures: true };
    await inWorker(import.meta, 'worker', job, this.#store);

    const backup = findBackup(dataDir, basename(file));
    if (!backup) throw new Error(`The backup stopped before ${file} was written.`);
    // Those from before ids are the only proof of which copies are ours, until a round has listed them.
    const keepsProof = this.copies?.status().last_good_at === null;
    const prunable = this.#backups().filter(
      ({ name, archiveId }) => kindOf(name) === kind && (archiveId || !keepsProof),
    );
    pruneBackups(prunable, this.kept);
    this.copies?.request();
    if (kind === 'scheduled') await this.#sweep();
    return recordOf(backup);
  }
}

const keepers = new WeakMap<Store, BackupKeeper>();

/** The schedule and the API share one keeper. */
export function backupKeeperOf(store: Store): BackupKeeper {
  const keeper = keepers.get(store) ?? new BackupKeeper(store);
  keepers.set(store, keeper);
  return keeper;
}

/** Also catches up, for a machine that is off at the hour. Gives a function that stops it. */
export function startBackupSchedule(
  store: Store,
  { backupCron, backupsKept }: { backupCron: string | null; backupsKept: number },
): () => void {
  const keeper = backupKeeperOf(store);
  keeper.kept = backupsKept;
  // Backups may be rare, or off.
  const sweeping = setInterval(() => void keeper.sweep(), DAY_MS);
  if (!backupCron) return () => clearInterval(sweeping);

  const take = (): Promise<void> =>
    keeper.take('scheduled').then(
      ({ name, bytes }) => log.info('Took a backup', { name, bytes }),
      (error) => log.error('The scheduled backup failed', { error }),
    );
  const plan = (): Cron => new Cron(backupCron, { protect: true }, take);
  if (!store.isNew && keeper.isOverdue()) void take();
  let schedule = plan();

  // After a fast clock is put right, the schedule would wait for the date that it had reached.
  let lastSeen = store.clock();
  const watching = setInterval(() => {
    const wasPutBack = store.clock() < lastSeen;
    lastSeen = store.clock();
    if (!wasPutBack) return;
    schedule.stop();
    schedule = plan();
    if (keeper.isOverdue()) void take();
  }, MINUTE_MS);

  return () => {
    schedule.stop();
    [sweeping, watching].forEach(clearInterval);
  };
}
