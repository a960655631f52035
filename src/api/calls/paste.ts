import { checkedSheet, sheetInput, sheetReview } from '../records/draw-sheet.ts';
import { importReport } from '../records/import.ts';
import { pasteInput, pasteOutcome, pasteReview } from '../records/paste.ts';
import { owned } from './declare.ts';

export const PASTE = {
  reviewPaste: owned('POST', '/api/paste/review', {
    summary: 'Says how pasted results and fixtures are understood, and saves nothing',
    input: pasteInput,
    output: pasteReview,
    stale: 'nothing',
  }),
  confirmPaste: owned('POST', '/api/paste/confirm', {
    summary: 'Records pasted results, and makes drafts of pasted fixtures',
    details: 'It saves all or none, once no doubt is open.',
    input: pasteInput,
    output: pasteOutcome,
    saves: 'paste',
  }),
  reviewSheet: owned('POST', '/api/draw-sheet/review', {
    summary: 'Says how a pasted draw is understood, and saves nothing',
    input: sheetInput,
    output: sheetReview,
    stale: 'nothing',
  }),
  confirmSheet: owned('POST', '/api/draw-sheet/confirm', {
    summary: 'Saves a checked draw with its new players, as an import that can be undone',
    input: checkedSheet,
    output: importReport,
    stale: 'lists, even if refused',
  }),
};
