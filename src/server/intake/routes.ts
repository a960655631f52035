import type { ImportReport } from '../../api/records/import.ts';
import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { importFromRequest } from './handler.ts';
import { addressIn, importAddress } from './import-address.ts';
import { confirmSheet, reviewSheet } from './import-sheet.ts';
import { runPasteStep } from './paste-steps.ts';
import { undoFromRequest } from '../history/undo.ts';

export function deskHandlers({ store }: Services): Handlers<'paste'> {
  return {
    reviewPaste: ({ input }) => runPasteStep(store, 'review', input),
    reviewSheet: ({ input }) => store.exclusive(() => reviewSheet(store, input)),
    confirmSheet: ({ input }) => store.write(() => confirmSheet(store, input)),
    confirmPaste: ({ input }) => runPasteStep(store, 'confirm', input),
  };
}

export function importHandlers({ store, wiki, siteUrl }: Services): Handlers<'imports'> {
  function importBody(body: Uint8Array, params: object, review = false): Promise<ImportReport> {
    const query = params as Record<string, string>;
    const address = addressIn(body);
    return address
      ? importAddress({ store, wiki }, address, query, { review })
      : importFromRequest(store, body, query, { siteUrl: siteUrl(), review });
  }
  return {
    importFile: ({ input, params }) => importBody(input, params),
    reviewImport: async ({ input, params }) => ({
      questions: [],
      ...(await importBody(input, params, true)),
    }),
    getImports: () => store.history.newestFirst(),
    undoImport: ({ params }) => undoFromRequest(store, params.id, siteUrl()),
  };
}
