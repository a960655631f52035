import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { importProgress, importRecord, importReport, importReview } from '../records/import.ts';
import { importLimitOf } from '../rules/import-files.ts';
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
  fetch_pictures: text,
  old_site: text,
  print: text,
  name: text,
});

export const IMPORTS = {
  importFile: owned('POST', '/api/import', {
    summary: 'Imports a file, all or nothing. The query supplies what it lacks',
    details:
      "The body is a table, pasted text, a wiki article's wikitext or address, or an export of this site, WordPress, Ghost or Substack. Only a blog's export may be over 50 MB. `dry_run=1` saves nothing. An open question refuses it, and `choices` answers. A blog's pictures are fetched only with `fetch_pictures=1`, and `old_site` gives its address where the export does not.",
    params: importQuery,
    fileBytes: LIMITS.blogZipBytes,
    limitOf: importLimitOf,
    output: importReport,
  }),
  reviewImport: owned('POST', '/api/import/review', {
    summary: 'Says what importing a file would do and ask, and saves nothing',
    params: importQuery,
    fileBytes: LIMITS.blogZipBytes,
    limitOf: importLimitOf,
    output: importReview,
    stale: 'nothing',
  }),
  getImportProgress: owned('GET', '/api/import/progress', {
    summary: 'How far the import or review of a blog has come',
    output: z.object({ progress: importProgress.nullable().describe('Null if none is under way') }),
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
