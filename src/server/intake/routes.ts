import type { ImportReport } from '../../api/records/import.ts';
import type { Handlers } from '../http/handler.ts';
import { fetchPicture } from '../pictures/fetch-picture.ts';
import type { Services } from '../services.ts';
import { newProgress, readProgress, type Progress } from './blog/progress.ts';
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

export function importHandlers(services: Services): Handlers<'imports'> {
  const { store, wiki, siteUrl } = services;
  const underWay = new Set<Progress>();

  async function importBody(
    body: Uint8Array,
    params: object,
    review = false,
  ): Promise<ImportReport> {
    const query = params as Record<string, string>;
    const address = addressIn(body);
    if (address) return importAddress({ store, wiki }, address, query, { review });
    const progress = newProgress();
    const tools = { progress, fetchPicture: services.fetchPicture ?? fetchPicture };
    underWay.add(progress);
    return importFromRequest(store, body, query, { siteUrl: siteUrl(), review }, tools).finally(
      () => underWay.delete(progress),
    );
  }
  return {
    importFile: ({ input, params }) => importBody(input, params),
    reviewImport: async ({ input, params }) => ({
      questions: [],
      ...(await importBody(input, params, true)),
    }),
    getImportProgress: () => ({ progress: [...underWay].map(readProgress).at(-1) ?? null }),
    getImports: () => store.history.newestFirst(),
    undoImport: ({ params }) => undoFromRequest(store, params.id, siteUrl()),
  };
}
