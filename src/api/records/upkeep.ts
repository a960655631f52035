import { z } from 'zod';

const jobStatus = z.object({
  last_good_at: z.string().nullable().describe('In UTC; null if none is known'),
  error: z.string().nullable().describe('Why the last try failed, until one succeeds'),
});
export type JobStatus = z.infer<typeof jobStatus>;

const otherArchive = z.object({
  site_name: z.string().nullable().describe('Null if the place does not say'),
});
export type OtherArchive = z.infer<typeof otherArchive>;

const sendingStatus = jobStatus.extend({
  target: z.string().describe('A folder or a bucket'),
  other_archive: otherArchive
    .nullable()
    .describe('Set while the target belongs to another archive, so that nothing is sent there'),
});
export type SendingStatus = z.infer<typeof sendingStatus>;

export const upkeepStatus = z.object({
  backup: jobStatus,
  copy: sendingStatus
    .nullable()
    .describe("Null without `BACKUP_TO`. Its time is that of the newest copy's backup"),
  deploy: sendingStatus.nullable().describe('Null without `DEPLOY_TO`'),
});
