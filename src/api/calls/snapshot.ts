import { z } from 'zod';
import { snapshotWithChances } from '../records/snapshot.ts';
import { number, open } from './declare.ts';

export const SNAPSHOT = {
  snapshot: open('GET', '/api/snapshot', {
    summary: 'All that is published, at one revision; with since, only the changes',
    details: 'With `since`, what has gone is listed in `removed`.',
    params: z.object({ since: number.optional() }),
    output: snapshotWithChances,
  }),
};
