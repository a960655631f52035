import { expect, test } from 'vitest';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { reviewPaste } from '../../../../src/server/intake/import-paste.ts';
import { reviewSheet } from '../../../../src/server/intake/import-sheet.ts';
import { saveMatch } from '../../../../src/server/matches/save.ts';
import { csv, emptyArchive } from '../empty-archive.ts';

const EIGHT = 'Ann One,Bea Two,Cat Three,Dee Four,Eve Five,Fay Six,Gia Seven,Hal Eight'.split(',');
const sheetOf = (names: string[]) => csv(...names.map((name, index) => `${index + 1}. ${name}`));
const AS_DRAW = { as: 'draw', tourn_id: 1, draw: 'women' } as const;

/** A draw of eight whose first match, Ann One v Bea Two, has a start time. */
function scheduled() {
  const { store, load } = emptyArchive();
  load('tournament,end_date', 'Quay Open,2025-03-09');
  importFile(store, sheetOf(EIGHT), AS_DRAW);
  store.transaction(() => saveMatch(store, { id: 1, date_time: '2025-03-05 14:30' }));
  return store;
}

test('a pasted day leaves the start time alone, and a new match shows its result', () => {
  const text =
    'Quarter-finals, 6 March\nAnn One v Bea Two\nQualifying final\nCat Three bt Ida Nine 3-1';
  const { matches } = reviewPaste(scheduled(), { tourn_id: 1, draw: 'women', text });
  expect(matches[0]?.differences).toEqual([{ label: 'Day', old: '5 Mar 2025', new: '6 Mar 2025' }]);
  expect(matches[1]?.differences.slice(0, 2)).toEqual([
    { label: 'Winner', old: '', new: 'Cat Three' },
    { label: 'Score', old: '', new: '3-1' },
  ]);
});

test('a changed draw shows the fixture that it takes away, with its start time', () => {
  const sheet = sheetOf(EIGHT.with(1, 'Bye'));
  const store = scheduled();
  const { changes, problems } = importFile(store, sheet, { ...AS_DRAW, dry_run: true });
  expect(reviewSheet(store, { ...AS_DRAW, text: String(sheet) }).changes).toEqual(changes);
  expect(changes.updates.first.flatMap(({ differences }) => differences)).toContainEqual({
    label: 'Time',
    old: '14:30',
    new: '',
  });
  expect(problems.at(-1)?.message).toBe(
    'The fixture Ann One v Bea Two (5 Mar 2025, 14:30) goes to the trash.',
  );
});
