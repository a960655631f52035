import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { importRecord, importReport, importReview } from '../records/import.ts';
import { byId, owned, text } from './declare.ts';

const importQuery = z.object({
  tourn_id: text,
  round: text,
  date: text,
  draw: text,
  players: text,
  choices: text,
  as: text,
  date_order: text,
  dry_run: text,
  skip_bad_rows: text,
  print: text,
  name: text,
});

export const IMPORTS = {
  importFile: owned('POST', '/api/import', {
    summary: 'Imports a file, all or nothing. The query supplies what it lacks',
    details:
      "The body is a table, pasted text, or a wiki article's wikitext or address. `dry_run=1` saves nothing. An open question refuses it, and `choices` answers.",
    params: importQuery,
    fileBytes: LIMITS.importBytes,
    output: importReport,
  }),
  reviewImport: owned('POST', '/api/import/review', {
    summary: 'Says what importing a file would do and ask, and saves nothing',
    params: importQuery,
    fileBytes: LIMITS.importBytes,
    output: importReview,
    stale: 'nothing',
  }),
  getImports: owned('GET', '/api/imports', {
    summary: 'The imports, merges and splits that are remembered, newest first',
    output: z.array(importRecord),
  }),
  undoImport: owned('POST', '/api/imports/:id/undo', {
    summary: 'Undoes a whole import, merge or split',
    params: byId,
    output: importRecord,
    isSlow: true,
  }),
};
