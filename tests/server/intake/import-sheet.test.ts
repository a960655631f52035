import { expect, test } from 'vitest';
import type { ImportOptions } from '../../../src/api/records/import.ts';
import { importFromRequest } from '../../../src/server/intake/handler.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { confirmSheet, reviewSheet } from '../../../src/server/intake/import-sheet.ts';
import { undoFromRequest } from '../../../src/server/history/undo.ts';
import { savePlayer } from '../../../src/server/players/save.ts';
import { saveTournament } from '../../../src/server/tournaments/save.ts';
import { csv, emptyArchive } from './empty-archive.ts';

const SHEET = [
  '[1] Ann One (NZL) bye',
  'Bea Two v Qualifier',
  'Cat Three v Dot Four',
  'bye v [2] Eve Five',
];

function quayOpen(...known: string[]) {
  const { store } = emptyArchive();
  const { tourn_id } = store.transaction(() => {
    for (const name of known) savePlayer(store, { name, gender: 0 });
    return saveTournament(store, { name: 'Quay Open', end_date: '2030-05-05' }).record;
  });
  const at = { tourn_id, draw: 'women' } as const;
  return {
    store,
    at,
    load: (lines: string[], options?: ImportOptions) =>
      importFile(store, csv(...lines), { as: 'draw', name: 'draw.txt', ...at, ...options }),
    places: () => store.tournaments.get(tourn_id)?.draws.women?.places,
  };
}

test('a sheet is stored with its players, and importing it again changes nothing', () => {
  const { store, load, places } = quayOpen();
  expect(load(SHEET, { dry_run: true }).changes.new_players.count).toBe(5);
  expect(places()).toBeUndefined();

  expect(load(SHEET)).toMatchObject({ added: 1, problems: [] });
  expect(places()?.slice(0, 4)).toEqual([
    { id_name: 'ann-one', seed: '1' },
    'bye',
    { id_name: 'bea-two' },
    null,
  ]);
  expect(store.players.get('ann-one')?.country).toBe('NZL');

  const again = load(SHEET);
  expect(again).toMatchObject({ added: 0, updated: 0, unchanged: 1 });
  expect(again.import_id).toBeUndefined();
});

test('a filled place is reported, and an older sheet does not open it again', () => {
  const { load, places } = quayOpen();
  load(SHEET);
  const { changes } = load(SHEET.with(1, 'Bea Two v [Q] Fay Six'));
  expect(JSON.stringify(changes.updates.first)).toContain('Fay Six');
  expect(load(SHEET).unchanged).toBe(1);
  expect(places()?.[3]).toEqual({ id_name: 'fay-six', seed: 'Q' });
});

test('a player named twice refuses the sheet, and leaves nobody behind', () => {
  const { store, load } = quayOpen();
  expect(() => load(SHEET.with(2, 'Cat Three v ONE Ann'))).toThrow(
    'Ann One has both place 1 and place 6',
  );
  expect(store.players.all()).toEqual([]);
});

test('a doubtful name is asked about by its line, and an import and a review take the answer', () => {
  const { store, at, load, places } = quayOpen('Cath Three');
  expect(() => load(SHEET)).toThrow('Line 3: Who is "Cat Three"?');
  const text = SHEET.join('\n');
  const [question] = reviewSheet(store, { ...at, text }).questions;
  const choices = { [question!.key]: 'player:cath-three' };
  const review = reviewSheet(store, { ...at, text, choices });
  expect(review.questions).toMatchObject([{ line: 3, chosen: 'player:cath-three' }]);
  expect(review.draws[0]?.places[4]).toEqual({ name: 'Cath Three', id_name: 'cath-three' });
  expect(store.players.all()).toMatchObject([{ name: 'Cath Three', aliases: [] }]);
  load(SHEET, { choices });
  expect(places()?.[4]).toEqual({ id_name: 'cath-three' });
});

test('a sheet whose draw is in question still gives a doubtful name its candidates', () => {
  const { store, at } = quayOpen('Cath Three');
  store.transaction(() => savePlayer(store, { name: 'Bea Two', gender: 1 }));
  const { draws, questions } = reviewSheet(store, { ...at, text: SHEET.join('\n') });
  expect(questions.map(({ kind }) => kind)).toEqual(['draw', 'player']);
  expect(draws[0]?.places[4]).toMatchObject({ candidates: ['cath-three'] });
});

test('a review asks about a doubtful name, but not about a sister in the same draw', () => {
  const { store, at, places } = quayOpen('Cath Three', 'Ann One');
  const text = SHEET.with(1, 'Anna One v Qualifier').join('\n');
  const read = reviewSheet(store, { ...at, text }).draws[0]?.places ?? [];
  expect(read[2]).toEqual({ name: 'Anna One' });
  expect(read[4]).toEqual({ name: 'Cat Three', candidates: ['cath-three'] });

  const confirm = (given: typeof read) =>
    store.transaction(() => confirmSheet(store, { ...at, places: given }));
  expect(() => confirm(read)).toThrow('Say who "Cat Three" is first');
  const answered = read.with(4, { name: 'Cat Three', id_name: 'cath-three' });
  expect(confirm(answered).import_id).toBeDefined();
  expect(places()?.[4]).toEqual({ id_name: 'cath-three' });
  // As after a lost reply.
  expect(confirm(answered)).toMatchObject({ unchanged: 1, changes: { new_players: { count: 0 } } });
});

test('the query asks for a draw, and undo takes it back with its fixtures and players', async () => {
  const { store, at, places } = quayOpen();
  const query = { as: 'draw', tourn_id: String(at.tourn_id), draw: 'women' };
  const { import_id = 0 } = await importFromRequest(store, csv(...SHEET), query);
  expect(store.matches.ofTournament(at.tourn_id)).toHaveLength(1);

  await undoFromRequest(store, import_id);
  expect(places()).toBeUndefined();
  expect(store.matches.ofTournament(at.tourn_id)).toEqual([]);
  expect(store.players.all()).toEqual([]);
});
