import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { undoFromRequest } from '../undo/handler.ts';

export function importHandlers({ store }: Services): Handlers<'getImports' | 'undoImport'> {
  return {
    getImports: () => store.imports.newestFirst(),
    undoImport: ({ params }) => undoFromRequest(store, params.id),
  };
}
