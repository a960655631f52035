import { statfsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ApiError } from '../../api/errors.ts';
import { backupsFolderIn, findBackup } from '../backup/backup-folder.ts';
import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import type { Restorer } from './restorer.ts';

type Names = 'checkBackup' | 'uploadBackup' | 'restore' | 'cancelRestore' | 'getLastRestore';

/** An upload takes its room twice: as it came, and unpacked. */
function requireRoomFor(bytes: number, dataDir: string): void {
  const { bavail, bsize } = statfsSync(dataDir);
  if (2 * bytes > bavail * bsize) {
    throw new ApiError('too_large', 'The server has no room for that file. Nothing was changed.');
  }
}

export function restoreHandlers({ store, restorer: given }: Services): Handlers<Names> {
  const { dataDir } = store;

  function restorer(): Restorer {
    if (!given) throw new ApiError('clash', 'Only a running server restores in this way.');
    return given;
  }

  return {
    getLastRestore: () => given?.last() ?? null,

    checkBackup({ input: { name } }) {
      if (!findBackup(dataDir, name)) throw new ApiError('not_found', 'There is no such backup.');
      return restorer().check(
        store,
        async () => join(backupsFolderIn(dataDir), name),
        'That backup',
      );
    },

    uploadBackup({ input, c }) {
      requireRoomFor(Number(c.req.header('content-length')), dataDir);
      async function receive(file: string): Promise<string> {
        await writeFile(file, input, { mode: 0o600 });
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
