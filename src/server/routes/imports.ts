import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';

export function importHandlers(_services: Services): Handlers<'getImports' | 'undoImport'> {
  const todo = (): never => {
    throw new Error('To be written');
  };
  return { getImports: todo, undoImport: todo };
}
