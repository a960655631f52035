import { expect, test } from 'vitest';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { csv, emptyArchive } from '../empty-archive.ts';

test('a word printed unlike the rest does not enter a new name unasked', () => {
  const { store, load } = emptyArchive();
  load('tournament,tourn_id,end_date', 'Quay Open 2024,40,2024-03-09');
  const text = csv("Women's Final", 'WOW Ann One bt Bea Two 11-4, 11-5, 11-6');
  expect(() => importFile(store, text, { tourn_id: 40 })).toThrow('"WOW", printed unlike the rest');
  expect(store.matches.published()).toEqual([]);
});
