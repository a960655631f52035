import { expect, test } from 'vitest';
import type { ImportOptions } from '../../../../src/api/records/import.ts';
import { importFromRequest } from '../../../../src/server/intake/handler.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { undoFromRequest } from '../../../../src/server/history/undo.ts';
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

test('a doubtful name and namesakes are asked about, and the players option answers too', () => {
  const { load, stored } = archiveOf('Annabel One', 'Bea Two', 'Bea Two');
  const lines = ['1 Anabel One', '2 Bea Two'];
  expect(() => load(lines)).toThrow('Who is "Anabel One"?');
  expect(() => load(lines, { players: { 'Anabel One': 'p0' } })).toThrow('called Bea Two');
  load(lines, { choices: { player: 'player:p2' }, players: { 'Anabel One': 'p0' } });
  expect(stored()).toEqual(['1 p0', '2 p2']);
});

test.each([
  ['another', 'ann-one', 'NZL'],
  ['changed_country', 'p0', 'EGY'],
])('a known name with another country is asked about once: %s', (namesake, id, country) => {
  const { store, load } = archiveOf('Ann One');
  load(LIST);
  const later = { date: '2024-04-01' };
  expect(() => load(['412 Ann One EGY'], later)).toThrow('known as from NZL');
  load(['412 Ann One EGY'], { ...later, choices: { namesake } });
  expect(load(['412 Ann One EGY'], later).unchanged).toBe(1);
  expect(store.rankings.get({ ...AT, ...later })?.entries).toEqual([{ id_name: id, rank: 412 }]);
  expect(store.players.get('p0')?.country).toBe(country);
});

test('a player who is listed twice keeps her best rank, unless many are', () => {
  const { load, stored } = archiveOf();
  expect(() => load([...LIST, '3 Ann One 700', '4 Bea Two 600'])).toThrow('two lists');
  expect(load([...LIST, '3 ONE Ann 700']).problems).toMatchObject([{ line: 3 }]);
  expect(stored()).toEqual(['1 ann-one', '2 bea-two']);
});

test('the day that was chosen stands against a heading’s, and several are a question', () => {
  const { load, stored } = archiveOf();
  const { problems } = load(['Rankings are next updated on 1/4/2024', ...LIST]);
  expect([stored()?.length, problems]).toMatchObject([2, [{ line: 1 }]]);
  const two = ['Date,Rank,Name', '2024-01-01,1,Ann One', '2024-02-01,1,Ann One'];
  expect(() => load(two)).toThrow('dates of its own');
  expect(load(two, { choices: { list_date: 'as_stated' } }).rankings).toHaveLength(2);
});

test('the wrong draw is refused; known players show the draw', () => {
  const { load, stored } = archiveOf('Ann One', 'Bea Two');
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

test.each([
  ['Rank,Name,Country', '1,Ann One,Atlantis'],
  ['Rank,Name', '1,Ann One 23'],
  ['1 Ann One NZL 900', '2 Bea beat Two EGY 800'],
])('text that gave nothing is a question: %s %s', (...lines) => {
  const { load, stored } = archiveOf();
  expect(() => load(lines)).toThrow('unanswered. Line 2');
  load(lines, { choices: { unread_cell: 'as_stated' } });
  expect(stored()).toEqual(['1 ann-one']);
});

test('a surname with a spaced hyphen goes in unasked', () => {
  expect(archiveOf().load(['Rank,Name', '1,Bea Two - Smith']).added).toBe(1);
});
