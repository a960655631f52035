import { z } from 'zod';
import { line } from './fields.ts';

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
