import { z } from 'zod';
import { line } from '../fields/values.ts';
import { backupRecord } from '../records/backup.ts';
import { upkeepStatus } from '../records/upkeep.ts';
import { file, owned } from './declare.ts';

export const BACKUPS = {
  getBackups: owned('GET', '/api/backups', {
    summary: 'The backups that are kept, newest first',
    output: z.array(backupRecord),
  }),
  makeBackup: owned('POST', '/api/backups', {
    summary: 'Takes a backup now',
    output: backupRecord,
    isSlow: true,
    saves: 'no record',
  }),
  downloadBackup: owned('GET', '/api/backups/:name', {
    summary: 'One backup',
    params: z.object({ name: line() }),
    output: file,
  }),
  getUpkeep: owned('GET', '/api/upkeep', {
    summary: 'The last good backup, copy and deploy, and any failure',
    output: upkeepStatus,
  }),
};
