import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApiError } from '../../api/errors.ts';
import {
  restoreRecord,
  type CheckedBackup,
  type RestoreRecord,
} from '../../api/records/restore.ts';
import { readState } from '../../storage/state-file.ts';
import { discardUnpacked, placeBackup, unpackedIn } from '../backup/restore-backup.ts';
import type { Store } from '../db/store.ts';
import { moveForGood } from '../../storage/flush.ts';
import { inWorker } from '../in-worker.ts';
import { log } from '../log.ts';
import { contentsOf } from './contents.ts';
import { prepareToReplace } from './prepare-to-replace.ts';

/** These are in the data folder, as the system's temporary one may be held in memory. */
const ARRIVING = 'restore.arriving';
const LAST_RESTORE = 'last-restore.json';

export interface CheckJob {
  dataDir: string;
  file: string;
  shownAs: string;
}

export interface CheckOutcome {
  made_at: string;
  isHeld: boolean;
}

/** What a server does around the closing of its archive. Neither runs if the one before fails. */
export interface Replacement<Kept> {
  /** Runs once the archive takes no more writes. */
  beforeClosing(store: Store): Promise<Kept>;
  whileClosed(kept: Kept): void;
}

/** Closes the server's archive, and opens whichever is then in the folder. */
export type Reopen = <Kept>(replacement: Replacement<Kept>) => Promise<void>;

/** Gives the path of a backup, which it may first write to `spare`. */
export type BackupSource = (spare: string) => Promise<string>;

/** Restores a running server in two steps, a check and its confirmation. It outlasts the archive. */
export class Restorer {
  readonly #dataDir: string;
  readonly #reopen: Reopen;
  #checked: CheckedBackup | undefined;
  #restoring: { id: string; done: Promise<RestoreRecord> } | undefined;
  #isChecking = false;

  constructor(dataDir: string, reopen: Reopen) {
    this.#dataDir = dataDir;
    this.#reopen = reopen;
  }

  last(): RestoreRecord | null {
    return readState(join(this.#dataDir, LAST_RESTORE), restoreRecord) ?? null;
  }

  /** Unpacks and checks all of a backup, in place of any that was waiting. */
  async check(store: Store, source: BackupSource, shownAs: string): Promise<CheckedBackup> {
    this.discard();
    this.#isChecking = true;
    const dataDir = this.#dataDir;
    const spare = join(dataDir, ARRIVING);
    const clearSpare = (): void => rmSync(spare, { recursive: true, force: true });
    try {
      clearSpare();
      const job: CheckJob = { dataDir, file: await source(spare), shownAs };
      const { made_at, isHeld } = await inWorker<CheckOutcome>(
        import.meta,
        'worker',
        job,
        store,
      ).catch(({ message }: Error) => {
        discardUnpacked(dataDir);
        throw new ApiError('bad_input', message);
      });
      return (this.#checked = {
        id: randomUUID(),
        made_at,
        ...contentsOf(unpackedIn(dataDir)),
        replaces: contentsOf(dataDir),
        is_held: isHeld || store.recordState.isHeld(),
      });
    } finally {
      this.#isChecking = false;
      clearSpare();
    }
  }

  /** Frees the room that a checked backup takes. */
  discard(): void {
    if (this.#isChecking || this.#restoring) {
      const busy = this.#isChecking ? 'Another backup is being checked' : 'A restore is under way';
      throw new ApiError('clash', `${busy}. Try again in a minute.`);
    }
    this.#checked = undefined;
    discardUnpacked(this.#dataDir);
  }

  /** Restores once, however often it is asked to. */
  async restore(id: string): Promise<RestoreRecord> {
    if (this.#restoring?.id === id) return this.#restoring.done;
    const [checked, last] = [this.#checked, this.last()];
    if (last?.id === id) return last;
    if (checked?.id !== id) {
      throw new ApiError(
        'clash',
        'That backup is no longer waiting to be restored, so nothing was changed. Choose it again.',
      );
    }
    const done = this.#replaceWith(checked).finally(() => {
      this.#restoring = undefined;
      if (!existsSync(unpackedIn(this.#dataDir))) this.#checked = undefined;
    });
    this.#restoring = { id, done };
    return done;
  }

  async #replaceWith(checked: CheckedBackup): Promise<RestoreRecord> {
    const dataDir = this.#dataDir;
    const note = join(dataDir, LAST_RESTORE);
    let setAsideIn: string | undefined;
    await this.#reopen({
      async beforeClosing(store) {
        const replaced_backup = await prepareToReplace(store).catch((error: Error) => {
          log.error('The backup before a restore failed', { error });
          throw new ApiError(
            'unavailable',
            `What is here now could not be backed up, so nothing was restored. ${error.message}`,
          );
        });
        const record: RestoreRecord = {
          ...checked,
          replaces: contentsOf(dataDir),
          is_held: checked.is_held || store.recordState.isHeld(),
          restored_at: store.now(),
          replaced_backup,
        };
        writeFileSync(`${note}.new`, JSON.stringify(record), { flush: true });
        return record;
      },
      whileClosed({ restored_at }) {
        setAsideIn = placeBackup(dataDir, new Date(restored_at));
        moveForGood(`${note}.new`, note);
      },
    });
    // The kept backup holds the same, and a phone could never clear this away.
    if (setAsideIn) rmSync(setAsideIn, { recursive: true, force: true });
    log.info('Restored a backup', { made_at: checked.made_at });
    return this.last() as RestoreRecord;
  }
}
