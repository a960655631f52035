import { z } from 'zod';
import { instant, recordId, storedId } from '../fields/values.ts';

const kind = z.enum(['article', 'match']);

export const leadRecord = z.object({ kind, id: storedId, until: z.string() });
export type LeadRecord = z.infer<typeof leadRecord>;
export type LeadPiece = Pick<LeadRecord, 'kind' | 'id'>;

export const leadState = z.object({
  lead: leadRecord
    .extend({
      title: z.string(),
      is_published: z.boolean().describe('A draft leads only once it has gone out'),
    })
    .nullable(),
});
export type LeadState = z.infer<typeof leadState>;

export const leadInput = z.object({ kind, id: recordId, until: instant });
