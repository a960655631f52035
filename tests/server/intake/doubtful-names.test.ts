import { expect, test } from 'vitest';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { seededApp } from '../../support/test-app.ts';
import { csv, emptyArchive, result, RESULTS } from './empty-archive.ts';

const semi = (winner: string, loser = 'Cat Three') =>
  result({ round: 'Semi Final', winner, loser });

test.each(['A. One', 'One', 'One Ann', 'Anne One'])(
  '%s is saved, and reported once as perhaps Ann One',
  (name) => {
    const { load } = emptyArchive();
    load(RESULTS, result());
    const again = result({ round: 'Quarter Final', winner: name, loser: 'Dee Four' });
    expect(load(RESULTS, semi(name), again)).toMatchObject({
      added: 2,
      problems: [{ line: 2, message: `"${name}" is taken as a new player, but may be Ann One.` }],
    });
  },
);

test('within one file an initial is reported, and sisters are not', () => {
  const { load } = emptyArchive();
  const { problems } = load(RESULTS, result(), semi('B. Two'), semi('Ann One', 'Anne One'));
  expect(problems).toEqual([{ line: 3, message: expect.stringContaining('may be Bea Two') }]);
});

test('a name known in the other draw is reported', () => {
  const { load } = emptyArchive();
  load(RESULTS, result());
  const { problems } = load(RESULTS, semi('Ann One', 'Dan Four').replace('women', 'men'));
  expect(problems).toEqual([{ line: 2, message: expect.stringContaining("women's draw") }]);
});

test('a remark never becomes a player', () => {
  const { refusalOf, store } = emptyArchive();
  expect(refusalOf(csv(RESULTS, semi('Bea Two Postponed'))).problems).toMatchObject([{ line: 2 }]);
  expect(store.players.all()).toEqual([]);
});

test('a name matched by hand is that player, and is kept unless the run is dry', () => {
  const { load, store } = emptyArchive();
  load(RESULTS, result());
  const run = (players: Record<string, string>, dry_run = false) =>
    importFile(store, csv(RESULTS, semi('A. One')), { players, dry_run });
  expect(run({ 'A. One': 'ann-one' }, true).changes.new_players.count).toBe(1);
  expect(store.players.get('ann-one')?.aliases).toEqual([]);
  expect(() => run({ 'A. One': 'nobody' })).toThrow('not in the archive');
  expect(() => run({ 'Bea Two': 'ann-one' })).toThrow('another name for Ann One');
  expect(run({ 'A. One': 'ann-one' }).problems).toEqual([]);
  expect(store.players.get('ann-one')?.aliases).toEqual(['A. One']);
  expect(store.matches.ofPlayer('ann-one')).toHaveLength(2);
});

test('the import call takes names matched by hand', async () => {
  const { owner, store } = await seededApp();
  const players = encodeURIComponent(JSON.stringify({ 'A. One': 'ann-one' }));
  const { body } = await owner.post(`/api/import?players=${players}`, csv(RESULTS, semi('A. One')));
  expect(body).toMatchObject({ added: 1, problems: [] });
  expect(store.players.get('ann-one')?.aliases).toEqual(['A. One']);
});
