import { z } from 'zod';

export const importRecord = z.object({ id: z.int() });
