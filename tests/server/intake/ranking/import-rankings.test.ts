import { expect, test } from 'vitest';
import type { ImportOptions } from '../../../../src/api/records/import.ts';
import { importFromRequest } from '../../../../src/server/intake/handler.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { undoFromRequest } from '../../../../src/server/intake/undo/undo-import.ts';
import { savePlayer } from '../../../../src/server/players/save.ts';
import { csv, emptyArchive } from '../empty-archive.ts';

const AT = { draw: 'women', date: '2024-03-04' } as const;
const LIST = ['1 Ann One NZL 900', '2 Bea Two EGY 800'];

function archiveOf(...known: string[]) {
  const { store } = emptyArchive();
  store.transaction(() => {
    for (const [at, name] of known.entries())
      savePlayer(store, { id_name: `p${at}`, name, gender: 0 });
  });
  return {
    store,
    load: (lines: string[], options?: ImportOptions) =>
      importFile(store, csv(...lines), { as: 'ranking', name: 'list', ...AT, ...options }),
    stored: () => store.rankings.get(AT)?.entries.map(({ rank, id_name }) => `${rank} ${id_name}`),
  };
}

test('a dry run saves nothing, and the same list again changes nothing', () => {
  const { store, load, stored } = archiveOf('Ann One');
  const { changes } = load(LIST, { dry_run: true });
  expect([changes.new_rankings?.count, changes.new_players.count, stored()]).toEqual([
    1,
    1,
    undefined,
  ]);
  expect(load(LIST).added).toBe(2);
  expect(stored()).toEqual(['1 p0', '2 bea-two']);
  expect(store.players.get('p0')?.country).toBe('NZL');
  const again = load(LIST);
  expect([again.unchanged, again.import_id]).toEqual([2, undefined]);
});

test('a second page joins the list, and a corrected row takes the place of the wrong one', () => {
  const { load, stored } = archiveOf();
  load(LIST);
  load(['3 Cat Three 700']);
  const { changes } = load(['2 Dot Four 800']);
  expect(stored()).toEqual(['1 ann-one', '2 dot-four', '3 cat-three']);
  expect(changes.updates.first[0]?.differences).toEqual([
    { label: 'Dot Four', old: '', new: 'No. 2, 800 points' },
    { label: 'Bea Two', old: 'No. 2, 800 points', new: '' },
  ]);
});

test('a tie may run from one page to the next, however often that is pasted', () => {
  const { load, stored } = archiveOf();
  load(LIST);
  load(['T2 Cat Three 800', '4 Dot Four 700']);
  expect(load(['T2 Cat Three 800', '4 Dot Four 700']).import_id).toBeUndefined();
  expect(stored()).toEqual(['1 ann-one', '2 bea-two', '2 cat-three', '4 dot-four']);
});

test('a doubtful name is reported, namesakes wait for a choice, and both can be answered', () => {
  const { load, stored } = archiveOf('Annabel One', 'Bea Two', 'Bea Two');
  const lines = ['1 Anabel One', '2 Bea Two'];
  const { problems, rankings } = load(lines, { dry_run: true });
  expect(problems.map(({ message }) => message)).toEqual([
    '"Anabel One" is taken as a new player, but may be Annabel One.',
    '"Bea Two" fits more than one player, so this row is left out until you choose one.',
  ]);
  expect(rankings?.[0]?.rows.map(({ candidates }) => candidates?.toSorted())).toEqual([
    ['p0'],
    ['p1', 'p2'],
  ]);
  load(lines, { players: { 'Anabel One': 'p0', 'Bea Two': 'p2' } });
  expect(stored()).toEqual(['1 p0', '2 p2']);
});

test('a name twice, or the wrong draw, is refused; known players show the draw', () => {
  const { load, stored } = archiveOf('Ann One', 'Bea Two');
  expect(() => load([...LIST, '3 ONE Ann 700'])).toThrow('ranked 3 here, and 1 on line 1');
  expect(() => load(LIST, { draw: 'men' })).toThrow('known among the women');
  expect(() => load(['1 Cat Three'], { draw: undefined })).toThrow('men’s or the women’s');
  load(LIST, { draw: undefined });
  expect(stored()).toEqual(['1 p0', '2 p1']);
});

test('an import by query is undone with its new players', async () => {
  const { store, stored } = archiveOf();
  const { import_id = 0 } = await importFromRequest(store, csv(...LIST), { as: 'ranking', ...AT });
  expect(stored()).toHaveLength(2);
  await undoFromRequest(store, import_id);
  expect([stored(), store.players.all()]).toEqual([undefined, []]);
});
