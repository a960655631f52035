import { z } from 'zod';
import { line } from '../fields/values.ts';

const contents = z.object({ site: z.string().describe("The site's name"), matches: z.int() });
export type ArchiveContents = z.infer<typeof contents>;

export const checkedBackup = contents.extend({
  id: z.string().describe('What confirms this restore, and only this one'),
  made_at: z.string().describe('When the backup was taken, in UTC'),
  replaces: contents.describe('What the server holds now'),
  is_held: z.boolean().describe('Whether publishing will be held afterwards'),
});
export type CheckedBackup = z.infer<typeof checkedBackup>;

export const restoreRecord = checkedBackup.extend({
  restored_at: z.string(),
  replaced_backup: z.string().describe('The kept backup of what was replaced'),
});
export type RestoreRecord = z.infer<typeof restoreRecord>;

export const backupChoice = z.object({
  from: z.enum(['backups', 'copies']).describe('Kept on the server, or copied to `BACKUP_TO`'),
  name: line(),
});
export type BackupChoice = z.infer<typeof backupChoice>;

export const restoreInput = z.object({ id: line().describe('From the check') });

export const copyRecord = z.object({
  name: z.string(),
  made_at: z.string(),
  site_name: z.string().nullable().describe('Null for a copy that an earlier release made'),
});

export const takeOverInput = z.object({
  place: z.enum(['deploy', 'copy']).describe('`DEPLOY_TO` or `BACKUP_TO`, as in the upkeep'),
});
export type Place = z.infer<typeof takeOverInput>['place'];
