import { z } from 'zod';

export const backupRecord = z.object({
  name: z.string(),
  bytes: z.int(),
  made_at: z.string(),
});
export type BackupRecord = z.infer<typeof backupRecord>;
