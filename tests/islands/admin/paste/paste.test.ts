import { expect, test } from 'vitest';
import { $paste, amendPaste, outcomeInWords } from '../../../../src/islands/admin/paste/paste.ts';

test('answers outlast a mended line, but not lines that move', () => {
  amendPaste({ text: 'one\ntwo', round: 'Final' });
  amendPaste({ choices: { '2:player': 'skip' } });
  amendPaste({ text: 'won\ntwo' });
  expect($paste.get().choices).toEqual({ '2:player': 'skip' });
  amendPaste({ text: 'heading\nwon\ntwo' });
  expect($paste.get()).toEqual({ text: 'heading\nwon\ntwo', round: 'Final' });
  amendPaste({ text: '' });
  expect($paste.get()).toEqual({ text: '' });
});

test('the outcome names only what happened', () => {
  const nothing = { tourn_id: 1, results: 0, fixtures: 0, unchanged: 0, skipped: 0, draft_ids: [] };
  expect(outcomeInWords({ ...nothing, results: 1, fixtures: 12 })).toBe(
    'Saved one result and 12 fixtures.',
  );
  expect(outcomeInWords({ ...nothing, unchanged: 2 })).toBe(
    'Saved nothing new. Left out two matches already saved.',
  );
});
