import { expect, test } from 'vitest';
import { exportBytes } from '../../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { loadStarter } from '../../../../src/server/intake/starter/load-starter.ts';
import { ANN_WINS, seededApp, SERVICE, testApp, type TestApp } from '../../../support/test-app.ts';

const exportOf = ({ store }: TestApp) => exportBytes(store, 'json');
const recordsOf = (app: TestApp) => {
  const { revision, checksum, ...records } = JSON.parse(Buffer.from(exportOf(app)).toString());
  return records;
};
const bring = (into: TestApp, bytes: Uint8Array) =>
  importFile(into.store, bytes)
    .problems.map(({ message }) => message)
    .join('\n');

/** One record in each of the export's lists. */
async function fullArchive() {
  const from = await seededApp();
  const { owner, addMatch } = from;
  const binned = await addMatch({ summary: 'Binned.' });
  await owner.get(`${SERVICE}/deleteMatch/${binned.id}/`);
  const semi = await addMatch({
    rndName: 'Semi Final',
    id_name_two: 'cat-three',
    result: ANN_WINS,
  });
  const { id } = await addMatch({ summary: `First.\n\n[[match ${semi.id}]]` });
  const summary = `[Ann](player:ann-one)\n\n[[match ${semi.id}]]`;
  await owner.saveMatch({ id, summary, predictionString: '3-1 One' });
  await owner.saveStatements(id, [{ text: 'A fact.', subject: 'ann-one', evidence: [semi.id] }]);
  await owner.post('/api/notes', {
    notes: [{ match_id: id, line: `More.\n\n[[match ${semi.id}]]` }],
  });
  await owner.post('/api/pservice.php/improStatement/add', {
    match_id: id,
    statement_id: 1,
    text: 'Not so.',
  });
  await owner.post('/api/site', { name: 'Court Notes', about: `[[match ${id}]]`, byline: 'Ed' });
  await owner.savePlayer({ id_name: 'dan-four', name: 'Dan Fourth' });
  const entries = [{ id_name: 'ann-one', rank: 1 }];
  await owner.post('/api/rankings', { draw: 'women', date: '2030-04-29', entries });
  for (const title of ['Kept', 'Binned'])
    await owner.post('/api/articles', { title, body: summary });
  await from.store.write(() => from.store.articles.moveToTrash(2, from.store.now()));
  expect(Object.values(recordsOf(from))).not.toContainEqual([]);
  return from;
}

test('it comes back through the API, unasked, and undoing it leaves the archive as it was', async () => {
  const [from, into] = [await fullArchive(), testApp()];
  const before = recordsOf(into);
  const { status, body } = await into.owner.post('/api/import', exportOf(from));
  expect([status, body.problems]).toEqual([200, []]);
  expect(recordsOf(into)).toEqual(recordsOf(from));
  await into.owner.post(`/api/imports/${body.import_id}/undo`);
  expect(recordsOf(into)).toEqual(before);
});

test('ids that are taken give way, what refers to them follows, and a repeat changes nothing', async () => {
  const [from, into] = [await fullArchive(), testApp()];
  await into.owner.saveTournament({ name: 'Pier Open', end_date: '2030-05-07' });
  await into.owner.savePlayer({ id_name: 'ann-one', name: 'Annabel Other', gender: 0 });
  await into.owner.savePlayer({ name: 'Bea Two', gender: 0 });
  for (const rndName of ['Final', 'Semi Final']) await into.addMatch({ rndName });
  await into.owner.post('/api/site', { byline: 'Mine' });

  expect(bring(into, exportOf(from))).toBe(
    'The site differs from the file in the byline, and stays as the archive has it.',
  );
  const { store } = into;
  const semi = store.matches.ofPlayer('cat-three')[0]!;
  const ann = semi.id_name_one;
  expect([semi.id, ann]).toEqual([5, 'ann-one-2']);
  expect(recordsOf(into)).toMatchObject({
    site: { name: 'Court Notes', byline: 'Mine', about: '[[match 3]]' },
    articles: [{ body: `[Ann](player:${ann})\n\n[[match 5]]` }],
    rankings: [{ entries: [{ id_name: ann }] }],
    notes: [{ match_id: 3, line: 'More.\n\n[[match 5]]' }],
    corrections: [{ match_id: 3, statement_id: 1 }],
  });
  expect(recordsOf(into).matches[2]).toMatchObject({
    tourn_id: 2,
    pick: { winner: ann },
    summary: `[Ann](player:${ann})\n\n[[match 5]]`,
    statements: [{ subject: ann, evidence: [5] }],
    earlier_write_ups: [{ summary: 'First.\n\n[[match 5]]' }],
  });
  const revision = store.revision();
  expect(importFile(store, exportOf(from))).toMatchObject({ added: 0, updated: 0 });
  expect(store.revision()).toBe(revision);
});

test('nothing that was changed, cleared or deleted since is overwritten', async () => {
  const [from, copy] = [await fullArchive(), testApp()];
  const bytes = exportOf(from);
  bring(copy, bytes);
  for (const app of [from, copy]) {
    const { owner } = app;
    await owner.saveMatch({ id: 2, result: null, rndName: 'Quarter Final' });
    await owner.saveMatch({ id: 3, summary: '', predictionString: '', id_name_two: 'cat-three' });
    await owner.saveStatements(3, [{ id: 1, remove: true }]);
    await owner.post(`/api/trash/1/restore`);
    await owner.savePlayer({ id_name: 'ann-one', name: 'Ann Wed', country: 'SCO' });
    await owner.saveTournament({ tourn_id: 1, name: 'New Open', end_date: '2030-05-09' });
    const before = recordsOf(app);
    expect(before.trash).toEqual([]);
    expect(bring(app, bytes)).toContain(
      'Ann Wed differs from the file in the name and the country',
    );
    expect(recordsOf(app)).toEqual(before);
  }
});

test('a statement that was removed since does not come back', async () => {
  const from = await fullArchive();
  const bytes = exportOf(from);
  await from.owner.saveStatements(3, [{ id: 1, remove: true }]);
  expect(bring(from, bytes)).toContain('without the file’s one statement');
  expect(from.store.statements.ofMatch(3)).toEqual([]);
});

test('a match that is here already has its gaps filled, but never shows a draft', async () => {
  const [from, into] = [await seededApp(), await seededApp()];
  const semi = { rndName: 'Semi Final', id_name_two: 'cat-three' };
  await from.addMatch({ draft: true, summary: 'Secret.', predictionString: 'One', seed_one: '1' });
  await from.owner.saveStatements(1, [{ text: 'Secret.' }]);
  await from.addMatch({ ...semi, summary: 'Out.', result: ANN_WINS });
  await into.addMatch({ id_name_one: 'bea-two', id_name_two: 'ann-one' });
  await into.addMatch(semi);
  expect(bring(into, exportOf(from))).toContain('the write-up');
  expect(recordsOf(into).matches).toMatchObject([
    { seed_one: null, seed_two: '1', draft: false },
    { summary: 'Out.', result: ANN_WINS },
  ]);
  expect(JSON.stringify(recordsOf(into))).not.toContain('Secret');
});

test('a timed piece keeps its time, unless that has passed: then it stays a draft', async () => {
  const from = await seededApp();
  const publish_at = '2030-05-02T09:00:00.000Z';
  await from.addMatch({ summary: 'Soon.', publish_at });
  await from.owner.post('/api/articles', { title: 'Soon', body: 'Soon.', publish_at });
  const [early, late] = [testApp(), testApp()];
  late.setClock('2030-05-03T09:00:00Z');
  expect(bring(early, exportOf(from))).toBe('');
  expect(bring(late, exportOf(from)).match(/stays a draft/g)).toHaveLength(2);
  for (const [app, time] of [
    [early, publish_at],
    [late, null],
  ] as const) {
    const state = [{ draft: true, publish_at: time }];
    expect(recordsOf(app)).toMatchObject({ matches: state, articles: state });
  }
});

test('the report names the pictures that the file lacks', async () => {
  const from = await seededApp();
  const { store } = from;
  await store.write(() => {
    for (const id of ['ann-one', 'bea-two'])
      store.players.put({ ...store.players.get(id)!, picture: 'a'.repeat(20) });
  });
  expect(bring(testApp(), exportOf(from))).toContain('two players’ pictures: Ann One and Bea Two.');
});

test(
  'edits to the starter archive reach one that nobody has edited',
  { timeout: 60_000 },
  async () => {
    const [from, into] = [testApp(), testApp()];
    for (const { store } of [from, into]) await loadStarter(store);
    const { id_name_one, tourn_id, result } = from.store.matches.get(1)!;
    await from.owner.saveMatch({
      id: 1,
      result: { ...result, minutes: 1 },
      summary: 'Placeholder.',
    });
    await from.owner.saveMatch({ id: 2, draft: true, summary: 'Placeholder.' });
    await from.owner.get(`${SERVICE}/deleteMatch/3/`);
    await from.owner.savePlayer({ id_name: id_name_one, name: 'Ann One', country: 'WAL' });
    await from.owner.saveTournament({ tourn_id, name: 'Quay Open', city: 'Testville' });
    expect(bring(into, exportOf(from))).toBe('');
    expect(recordsOf(into)).toEqual(recordsOf(from));
  },
);

test('an archive that never had the starter takes nothing away from it', async () => {
  const [from, into] = [await seededApp(), testApp()];
  await loadStarter(into.store);
  const match = into.store.matches.get(2)!;
  const { tourn_id, ...tournament } = into.store.tournaments.get(match.tourn_id)!;
  await from.owner.saveTournament({ ...tournament, tourn_id: 900, draws: null, city: null });
  const ids = [match.id_name_one, match.id_name_two];
  const players = () => ids.map((id) => into.store.players.get(id));
  const before = players();
  for (const player of before) await from.owner.savePlayer({ ...player, country: null });
  await from.addMatch({ ...match, id: null, tourn_id: 900, result: null });
  bring(into, exportOf(from));
  expect(into.store.matches.get(2)).toEqual(match);
  expect(into.store.tournaments.get(tourn_id)).toMatchObject(tournament);
  expect(players()).toEqual(before);
});
