import { z } from 'zod';

export const firstRun = z.object({
  is_pending: z.boolean().describe('Whether the admin still offers its first-run screen'),
  starter_import_id: z
    .int()
    .nullable()
    .describe('While it does, the import to undo in order to drop the starter archive'),
});
export type FirstRun = z.infer<typeof firstRun>;
