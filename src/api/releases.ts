import { z } from 'zod';

export const releaseRecord = z.object({ id: z.int() });
export const rollBackInput = z.object({ id: z.int().optional() });
