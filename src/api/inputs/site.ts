import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { clearable, line, prose, recordId } from './fields.ts';

export const siteInput = z.object({
  name: line().min(1).optional(),
  byline: clearable(line()),
  about: clearable(prose(LIMITS.writeUpCharacters)),
  contact: clearable(prose(LIMITS.writeUpCharacters)),
  pinned_tourn_id: clearable(recordId),
});
export type SiteInput = z.output<typeof siteInput>;
