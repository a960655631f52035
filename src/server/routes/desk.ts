import type { Handlers } from '../http/handler.ts';
import { confirmPaste, reviewPaste } from '../import/paste/desk.ts';
import type { Services } from '../services.ts';

export function deskHandlers({ store }: Services): Handlers<'reviewPaste' | 'confirmPaste'> {
  return {
    reviewPaste: ({ input }) => store.exclusive(() => reviewPaste(store, input)),
    confirmPaste: ({ input }) => store.write(() => confirmPaste(store, input)),
  };
}
