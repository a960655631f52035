import { ApiError } from '../../api/errors.ts';
import type { Handlers } from '../http/handler.ts';
import { log } from '../log.ts';
import type { Services } from '../services.ts';
import { findBackup, listBackups, recordOf } from './backup-folder.ts';
import { backupKeeperOf } from './keeper.ts';
import { keptAsOneFile } from './whole-backup.ts';

export function backupHandlers({ store, publishing }: Services): Handlers<'backups'> {
  return {
    getBackups: () => listBackups(store.dataDir).map(recordOf),

    getUpkeep() {
      const keeper = backupKeeperOf(store);
      return {
        backup: keeper.status(),
        copy: keeper.copies?.status() ?? null,
        deploy: publishing.deployStatus?.() ?? null,
      };
    },

    makeBackup: async ({ c }) => {
      try {
        const backup = await backupKeeperOf(store).take('manual');
        c.status(201);
        return backup;
      } catch (error) {
        log.error('The backup failed', { error });
        throw new ApiError('unavailable', (error as Error).message);
      }
    },

    downloadBackup: async ({ params, c }) => {
      const backup = findBackup(store.dataDir, params.name);
      if (!backup) throw new ApiError('not_found', 'There is no such backup.');
      const whole = await keptAsOneFile(store.dataDir, backup).catch(({ message }: Error) => {
        throw new ApiError('unavailable', `That backup cannot be downloaded: ${message}.`);
      });
      return c.body(whole, 200, {
        'content-type': 'application/x-tar',
        'content-length': `${backup.bytes}`,
        'content-disposition': `attachment; filename="${backup.name}"`,
      });
    },
  };
}
