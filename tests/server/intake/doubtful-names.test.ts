import { expect, test } from 'vitest';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { seededApp } from '../../support/test-app.ts';
import { csv, emptyArchive, result, RESULTS } from './empty-archive.ts';

const semi = (winner: string, loser = 'Cat Three') =>
  result({ round: 'Semi Final', winner, loser });

test.each(['A. One', 'One', 'One Ann', 'Anne One', 'Ann One Egypt', 'Ann One (ret)'])(
  '%s is asked about once, as perhaps Ann One',
  (name) => {
    const { load, refusalOf } = emptyArchive();
    load(RESULTS, result());
    const again = result({ round: 'Quarter Final', winner: name, loser: 'Dee Four' });
    expect(refusalOf(csv(RESULTS, semi(name), again)).problems).toMatchObject([
      { line: 2, choices: [{ value: 'player:ann-one' }, { value: 'new' }, { value: 'skip' }] },
    ]);
  },
);

test('within one file an initial is asked about, and sisters are not', () => {
  const file = csv(RESULTS, result(), semi('B. Two'), semi('Ann One', 'Anne One'));
  expect(emptyArchive().refusalOf(file).problems).toMatchObject([
    { line: 3, message: 'Who is "B. Two"?' },
  ]);
});

test('a name known in the other draw is asked about', () => {
  const { load, refusalOf } = emptyArchive();
  load(RESULTS, result());
  const file = csv(RESULTS, semi('Ann One', 'Dan Four').replace('women', 'men'));
  expect(refusalOf(file).problems).toMatchObject([{ line: 2, kind: 'draw' }]);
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
