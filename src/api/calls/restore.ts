import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import {
  backupChoice,
  checkedBackup,
  copyRecord,
  restoreInput,
  restoreRecord,
  takeOverInput,
} from '../records/restore.ts';
import { owned } from './declare.ts';

export const RESTORE = {
  getCopies: owned('GET', '/api/copies', {
    summary: 'The copies in `BACKUP_TO`, archive by archive and newest first',
    output: z.array(copyRecord),
  }),
  takeOver: owned('POST', '/api/take-over', {
    summary: "Makes the deploy target or `BACKUP_TO` this archive's, whoever's it was",
    input: takeOverInput,
    output: takeOverInput,
    saves: 'no record',
  }),
  checkBackup: owned('POST', '/api/restore/check', {
    summary: 'Checks a kept backup or a copy, and says what restoring it would bring back',
    details: 'The answer has the `id` to restore.',
    input: backupChoice,
    output: checkedBackup,
    saves: 'no record',
  }),
  uploadBackup: owned('POST', '/api/restore/upload', {
    summary: 'Checks an uploaded backup, and says what restoring it would bring back',
    details: 'The answer has the `id` to restore.',
    fileBytes: LIMITS.backupBytes,
    isStreamed: true,
    output: checkedBackup,
    saves: 'no record',
  }),
  restore: owned('POST', '/api/restore', {
    summary: 'Backs up the archive, and replaces it with the checked backup. A repeat does nothing',
    input: restoreInput,
    output: restoreRecord,
    replacesArchive: true,
  }),
  cancelRestore: owned('DELETE', '/api/restore', {
    summary: 'Drops the checked backup',
    output: z.object({ cancelled: z.literal(true) }),
    saves: 'no record',
  }),
  getLastRestore: owned('GET', '/api/restore', {
    summary: 'The last restore that a server made, or null',
    output: restoreRecord.nullable(),
  }),
};
