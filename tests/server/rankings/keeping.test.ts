import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../../src/server/backup/restore-backup.ts';
import { emptyReport } from '../../../src/server/intake/apply/report.ts';
import { exportBytes } from '../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { rememberImport } from '../../../src/server/history/remember.ts';
import { undoImport } from '../../../src/server/history/undo.ts';
import { savePlayer } from '../../../src/server/players/save.ts';
import { saveRanking } from '../../../src/server/rankings/save.ts';
import { folderWith } from '../../support/files.ts';
import { seededApp, testApp, type TestApp } from '../../support/test-app.ts';
import { emptyArchive } from '../intake/empty-archive.ts';
import { inOrder, MAY, saveList } from './lists.ts';

const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();

async function withLongList() {
  const api = await seededApp();
  const { store } = api;
  await api.addMatch();
  store.transaction(() => {
    const entries = Array.from({ length: 300 }, (_, index) => ({
      id_name: savePlayer(store, { name: `Ranked Player${index}`, gender: 0 }).record.id_name,
      rank: 1 + (index >> 1),
      points: 900.5 - index,
    }));
    saveRanking(store, { ...MAY, entries });
  });
  await saveList(api, ['dan-four'], { draw: 'men' });
  return api;
}

test('lists and their players come back from the CSV export, whose cells fit a spreadsheet', async () => {
  const { store } = await withLongList();
  const bytes = exportBytes(store, 'csv');
  const cells: string[] = parse(textOf(bytes), { bom: true }).flat();
  expect(Math.max(...cells.map(({ length }) => length))).toBeLessThan(32_767);

  const copy = emptyArchive().store;
  const report = importFile(copy, bytes, { name: 'export.csv' });
  expect(report).toMatchObject({ added: 3, problems: [] });
  expect(copy.rankings.all()).toEqual(store.rankings.all());
  expect(copy.players.get('ranked-player299')).toEqual(store.players.get('ranked-player299'));
  expect(importFile(copy, bytes)).toMatchObject({ added: 0, updated: 0, unchanged: 3 });

  expect(undoImport(copy, report.import_id!).undo?.removed).toMatchObject({ rankings: 2 });
  expect([copy.rankings.all(), copy.players.all()]).toEqual([[], []]);
});

test('an export that has lost part of a list is refused', async () => {
  const { store } = await withLongList();
  const lines = textOf(exportBytes(store, 'csv')).trimEnd().split('\r\n');
  const { problems } = emptyArchive().refusalOf(Buffer.from(lines.slice(0, -1).join('\r\n')));
  expect(problems?.[0]?.message).toContain('women’s list of 6 May 2030 is not whole');
});

test('an older export leaves a corrected list alone, and says so', async () => {
  const api = await seededApp();
  await saveList(api, ['ann-one', 'bea-two']);
  const bytes = exportBytes(api.store, 'csv');
  await saveList(api, ['bea-two', 'ann-one']);

  expect(importFile(api.store, bytes).problems).toEqual([
    { line: 2, message: expect.stringContaining('stays as the archive has it') },
  ]);
  expect(api.store.rankings.get(MAY)?.entries).toEqual(inOrder('bea-two', 'ann-one'));
});

test('the JSON export and a backup hold the lists', async () => {
  const api = await seededApp();
  await saveList(api, ['ann-one', 'bea-two']);
  const lists = [{ ...MAY, entries: inOrder('ann-one', 'bea-two') }];
  expect(JSON.parse(textOf(exportBytes(api.store, 'json'))).rankings).toEqual(lists);

  const { name } = (await api.owner.post('/api/backups')).body;
  const dataDir = folderWith();
  await restoreBackup(dataDir, `${api.dataDir}/backups/${name}`, new Date());
  expect(testApp({ dataDir }).store.rankings.all()).toEqual(lists);
});

function importList({ store }: TestApp, ...idNames: string[]): number {
  return store.transaction(() =>
    rememberImport(store, 'list.csv', () => {
      saveRanking(store, { ...MAY, entries: inOrder(...idNames) });
      return emptyReport();
    }),
  ).import_id!;
}

test('undo puts back the list that an import replaced, and follows a merge', async () => {
  const api = await seededApp();
  await saveList(api, ['ann-one', 'bea-two']);
  const id = importList(api, 'bea-two', 'ann-one');
  await api.owner.post('/api/players/merge', { keep: 'cat-three', remove: 'bea-two' });

  expect(undoImport(api.store, id).undo).toMatchObject({ restored: { rankings: 1 }, kept: [] });
  expect(api.store.rankings.get(MAY)?.entries).toEqual(inOrder('ann-one', 'cat-three'));
});

test('undo keeps a list that was corrected since', async () => {
  const api = await seededApp();
  const id = importList(api, 'ann-one');
  await saveList(api, ['bea-two']);

  expect(undoImport(api.store, id).undo?.kept).toMatchObject([
    { kind: 'ranking', title: 'The women’s list of 6 May 2030' },
  ]);
  expect(api.store.rankings.get(MAY)?.entries).toEqual(inOrder('bea-two'));
});

test.each(['oldest', 'newest'])('two imports of a list are undone, %s first', async (first) => {
  const api = await seededApp();
  const ids = [importList(api, 'ann-one'), importList(api, 'bea-two')];
  for (const id of first === 'oldest' ? ids : ids.toReversed()) undoImport(api.store, id);
  expect(api.store.rankings.all()).toEqual([]);
});
