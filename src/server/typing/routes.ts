import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { saveTypingCopy } from './save.ts';

export function typingHandlers({ store }: Services): Handlers<'typing'> {
  return {
    getTyping: () => store.typingCopies.unsettled(),
    saveTyping: ({ input }) => store.write(() => saveTypingCopy(store, input)),
  };
}
