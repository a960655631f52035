import { statfsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import type { Output } from '../../api/call-types.ts';
import { ApiError, noLongerThere } from '../../api/errors.ts';
import type { BackupChoice } from '../../api/records/restore.ts';
import { OWNER_ONLY } from '../../storage/files.ts';
import { findBackup } from '../backup/backup-folder.ts';
import { backupKeeperOf } from '../backup/keeper.ts';
import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import type { BackupSource, Restorer } from './restorer.ts';

/** An upload takes its room twice: as it came, and unpacked. */
function requireRoomFor(bytes: number, dataDir: string): void {
  const { bavail, bsize } = statfsSync(dataDir);
  if (2 * bytes > bavail * bsize) {
    throw new ApiError('too_large', 'The server has no room for that file. Nothing was changed.');
  }
}

function placeFailed({ message }: Error): never {
  throw new ApiError('unavailable', `That place cannot be used just now. ${message}`);
}

export function restoreHandlers({
  store,
  publishing,
  restorer: given,
}: Services): Handlers<'restore'> {
  const { dataDir } = store;

  function restorer(): Restorer {
    if (!given) throw new ApiError('clash', 'Only a running server restores in this way.');
    return given;
  }

  const keeper = backupKeeperOf(store);
  const listCopies = async (): Promise<Output<'getCopies'>> =>
    ((await keeper.copies?.list().catch(placeFailed)) ?? []).map(
      ({ name, made_at, site_name }) => ({ name, made_at, site_name }),
    );

  async function sourceOf({ from, name }: BackupChoice): Promise<BackupSource> {
    const kept = from === 'backups' && findBackup(dataDir, name);
    if (kept) return async () => kept.file;
    if (from === 'backups' || !(await listCopies()).some((copy) => copy.name === name)) {
      throw new ApiError('not_found', noLongerThere('backup'));
    }
    return async (spare) => {
      await keeper.copies?.fetch(name, spare).catch(placeFailed);
      return spare;
    };
  }

  return {
    getCopies: listCopies,

    async takeOver({ input }) {
      const taking =
        input.place === 'deploy' ? publishing.takeOverDeploy?.() : keeper.copies?.takeOver();
      if (!taking) throw new ApiError('clash', 'The server has no such place to take over.');
      await taking.catch(placeFailed);
      return input;
    },

    getLastRestore: () => given?.last() ?? null,

    checkBackup: async ({ input }) => restorer().check(store, await sourceOf(input), 'That backup'),

    uploadBackup({ input, c }) {
      requireRoomFor(Number(c.req.header('content-length')), dataDir);
      async function receive(file: string): Promise<string> {
        await writeFile(file, input, { mode: OWNER_ONLY });
        return file;
      }
      return restorer().check(store, receive, 'That file');
    },

    restore: ({ input }) => restorer().restore(input.id),

    cancelRestore() {
      restorer().discard();
      return { cancelled: true };
    },
  };
}
