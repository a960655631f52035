import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { afterMerges } from './merged-taps.ts';
import { saveNote } from './save.ts';

export function noteHandlers({ store }: Services): Handlers<'notes'> {
  return {
    getNotes: () => store.notes.all(),
    saveNotes: ({ input }) =>
      store.write(() => {
        for (const { tap, ...note } of input.notes) {
          saveNote(store, { ...note, tap: tap && afterMerges(store, tap) });
        }
        return store.notes.all();
      }),
  };
}
