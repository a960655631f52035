import { ApiError } from '../../api/errors.ts';
import { openStore } from '../db/open-store.ts';
import { PASTE_STEPS, type PasteAnswer, type PasteJob } from './paste-steps.ts';

export default function answer({ dataDir, now, step, input }: PasteJob): PasteAnswer<unknown> {
  const store = openStore({ dataDir, clock: () => now });
  try {
    return { outcome: PASTE_STEPS[step](store, input) };
  } catch (error) {
    if (error instanceof ApiError) return error.toBody();
    throw error;
  } finally {
    store.close();
  }
}
