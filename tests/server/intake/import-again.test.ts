import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { describe, expect, test } from 'vitest';
import { matchesCsv } from '../../../src/server/intake/export/matches-csv.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { undoImport } from '../../../src/server/history/undo.ts';
import { saveMatch } from '../../../src/server/matches/save.ts';
import { mergePlayers } from '../../../src/server/players/merge.ts';
import { savePlayer } from '../../../src/server/players/save.ts';
import { saveTournament } from '../../../src/server/tournaments/save.ts';
import { csv, emptyArchive, result, RESULTS } from './empty-archive.ts';

const SEMI = result({
  round: 'Semi-Finals',
  date: '2024-03-08',
  winner: 'Ann Wun',
  loser: 'Cat Three',
});
const SHEET = [RESULTS, SEMI, result()];

function archiveOf(...lines: string[]) {
  const { store } = emptyArchive();
  const take = (file: Uint8Array) => importFile(store, file, { name: 'sheet.csv' });
  const first = take(csv(...lines));
  const write = (work: () => unknown) => store.transaction(work);
  const exported = () => Buffer.from([...matchesCsv(store)].join(''));
  const everything = () => [store.tournaments.all(), store.players.all(), store.matches.all()];
  return { store, take, first, write, exported, everything };
}
type Archive = ReturnType<typeof archiveOf>;

const merge = ({ store }: Archive) => mergePlayers(store, { keep: 'ann-one', remove: 'ann-wun' });

/** As a release that remembered no ids left it. */
function mergeUnrecorded(archive: Archive) {
  const { former_ids, ...player } = merge(archive);
  archive.store.players.put(player);
}

describe.each<[string, (archive: Archive) => unknown]>([
  [
    'a tournament is renamed',
    ({ store }) => saveTournament(store, { tourn_id: 1, name: 'Quay Cup' }),
  ],
  [
    'a player is renamed',
    ({ store }) => savePlayer(store, { id_name: 'bea-two', name: 'Bea Wed' }),
  ],
  ['two players are merged', merge],
  [
    'a tournament was renamed with no record of it',
    ({ store }) => {
      const { tourn_id, url, ...fields } = store.tournaments.get(1)!;
      store.tournaments.put(1, { ...fields, name: 'Quay Cup' });
    },
  ],
  [
    'a player was renamed with no record of it',
    ({ store }) => store.players.put({ ...store.players.get('bea-two')!, name: 'Bea Wed' }),
  ],
  ['two players were merged with no record of it', mergeUnrecorded],
  ['a match goes to the trash', ({ store }) => store.matches.moveToTrash(2, store.now())],
])('after %s', (_, change) => {
  test.each(['the same sheet', 'an earlier export'])('%s changes nothing', (kind) => {
    const archive = archiveOf(...SHEET);
    const file = kind === 'the same sheet' ? csv(...SHEET) : archive.exported();
    archive.write(() => change(archive));
    const before = archive.everything();
    expect(archive.take(file)).toMatchObject({ added: 0, updated: 0, unchanged: 2 });
    expect(archive.everything()).toEqual(before);
  });
});

test('new rows under any former name join the renamed records, and the report says so', () => {
  const { store, take, write } = archiveOf(RESULTS, SEMI);
  write(() => {
    for (const name of ['Quay Cup', 'Dock Cup']) saveTournament(store, { tourn_id: 1, name });
    for (const name of ['Cat Wed', 'Cat Last']) savePlayer(store, { id_name: 'cat-three', name });
  });
  const { problems } = take(
    csv(RESULTS, result({ tournament: 'Quay Cup', round: 'QF', winner: 'Cat Wed' })),
  );
  expect(store.matches.get(2)).toMatchObject({ tourn_id: 1, result: { winner: 'cat-three' } });
  expect(problems.map(({ message }) => message)).toEqual([
    '"Quay Cup" was taken as Dock Cup, the name that the archive has now.',
    '"Cat Wed" was taken as Cat Last, the name that the archive has now.',
  ]);
});

test('the same final a week later under a new name is another tournament', () => {
  const { take } = archiveOf(...SHEET);
  const file = csv(RESULTS, result({ tournament: 'Dock Open 2024', date: '2024-03-16' }));
  expect(take(file)).toMatchObject({ added: 1, changes: { new_tournaments: { count: 1 } } });
});

test('a name that was given up is free for an event at another time', () => {
  const { store, take, write } = archiveOf(...SHEET);
  write(() => saveTournament(store, { tourn_id: 1, name: 'Dock Cup' }));
  expect(take(csv(RESULTS, result({ date: '2024-06-01' }))).changes.new_tournaments.count).toBe(1);
});

test.each(['name,gender\nBea Two,female', 'name,id_name,gender\nBea Two,bea-two,female'])(
  'a list of players does not undo a rename: %j',
  (list) => {
    const { store, take, write } = archiveOf(...SHEET);
    write(() => savePlayer(store, { id_name: 'bea-two', name: 'Bea Wed' }));
    expect(take(csv(list))).toMatchObject({ added: 0, updated: 0, unchanged: 1 });
  },
);

test('a match in the trash is reported', () => {
  const { store, take, write } = archiveOf(...SHEET);
  write(() => store.matches.moveToTrash(2, store.now()));
  expect(take(csv(...SHEET)).problems).toEqual([
    { line: 3, message: expect.stringContaining('Ann One v Bea Two is in the trash') },
  ]);
});

describe.each([
  ['an export', false],
  ['an export with no record of its previews', true],
])('%s', (_, isOldFormat) => {
  function preview(draft: string) {
    const archive = archiveOf(
      'tournament,draw,round,date,player_one,player_two,prediction,summary,draft',
      `Quay Open,women,Final,2025-03-09,Ann One,Bea Two,One in 4,First thoughts.,${draft}`,
    );
    const [row] = parse<Record<string, string>>(archive.exported(), { columns: true, bom: true });
    const details = JSON.parse(row!.export_details!);
    if (isOldFormat) delete details.as_exported;
    const file = (edits = {}) =>
      Buffer.from(
        stringify([{ ...row, export_details: JSON.stringify(details), ...edits }], {
          header: true,
        }),
      );
    return { ...archive, file };
  }
  const NEWER = { summary: 'Last word.', predictionString: 'Two in 5', draft: false };

  test('leaves alone a preview that has been rewritten and published since', () => {
    const { store, take, write, file } = preview('yes');
    write(() => saveMatch(store, { id: 1, ...NEWER }));
    for (const edits of [{}, { summary: 'First thoughts, edited.', court: 'Glass' }]) {
      expect(take(file(edits)).problems).toEqual([
        {
          line: 2,
          message: expect.stringContaining(
            'write-up, pick and published or draft state were left alone',
          ),
        },
      ]);
    }
    expect(store.matches.get(1)).toMatchObject({ ...NEWER, court: 'Glass' });
  });

  test('applies when it is edited and imported straight back, also a second time', () => {
    const { store, take, file } = preview('');
    for (const [summary, prediction] of [
      ['Second.', 'Two in 5'],
      ['Third.', 'Two in 3'],
    ]) {
      expect(take(file({ summary, prediction, draft: 'yes' })).problems).toEqual([]);
      expect(store.matches.get(1)).toMatchObject({
        summary,
        predictionString: prediction,
        draft: true,
      });
    }
    take(file());
    expect(store.matches.get(1)).toMatchObject({ summary: 'Third.', predictionString: 'Two in 3' });
  });
});

test.each([merge, mergeUnrecorded])('undo keeps nothing that only a merge touched', (join) => {
  const archive = archiveOf(...SHEET);
  archive.write(() => join(archive));
  expect(undoImport(archive.store, archive.first.import_id!).undo!.kept).toEqual([]);
  expect(archive.everything()).toEqual([[], [], []]);
});

test('undo restores a match that the import changed and a merge then moved', () => {
  const archive = archiveOf(...SHEET);
  const { import_id } = archive.take(csv(RESULTS, SEMI.replace('11-8', '11-9')));
  archive.write(() => merge(archive));
  expect(undoImport(archive.store, import_id!).undo!.kept).toEqual([]);
  expect(archive.store.matches.get(1)!.result).toMatchObject({
    winner: 'ann-one',
    score: '11-4, 11-6, 11-8',
  });
});
