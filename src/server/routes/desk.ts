import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
type Names = 'reviewPaste' | 'confirmPaste';
export function deskHandlers(_services: Services): Handlers<Names> {
  const todo = (): never => {
    throw new Error('To be written');
  };
  return { reviewPaste: todo, confirmPaste: todo };
}
