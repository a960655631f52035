import { expect, test } from 'vitest';
import { ANN_WINS, SERVICE, seededApp } from '../../support/test-app.ts';

const tapOn = (winner: string, over = '') => ({
  pick: { winner, games: null },
  pair: 'ann-one bea-two',
  over,
});

async function bench(fields: object = { draft: true }) {
  const api = await seededApp();
  const { id } = await api.addMatch(fields);
  const send = (change: object) =>
    api.owner.post('/api/notes', { notes: [{ match_id: id, ...change }] });
  return { ...api, id, send, note: () => api.store.notes.of(id) };
}

test('a note is private, raises no revision, and is in the export', async () => {
  const { store, owner, visitor, send } = await bench({});
  const revision = store.revision();
  const { body } = await send({ tap: tapOn('ann-one'), line: 'Secret words ' });
  expect(body).toMatchObject([{ tap: tapOn('ann-one'), line: 'Secret words ' }]);
  expect(await owner.read('/api/notes')).toEqual(body);
  expect((await owner.read('/api/export/archive.json')).notes).toEqual(body);
  expect(store.revision()).toBe(revision);
  expect((await visitor.get('/api/notes')).status).toBe(401);
  expect((await visitor.post('/api/notes', { notes: [] })).status).toBe(401);
  expect(JSON.stringify(await visitor.read('/api/snapshot'))).not.toContain('Secret');
});

test('a paste marks the drafts that it made, until they go out', async () => {
  const { owner, store } = await bench();
  const text = "Women's Semi-Finals\nAnn One v Cat Three\nFinal\n18:00 Ann One v Bea Two";
  const [id] = (await owner.post('/api/paste/confirm', { text, tourn_id: 1 })).body.draft_ids;
  expect(store.notes.all()).toMatchObject([{ match_id: id, is_pasted: true, is_held: null }]);
  await owner.saveMatch({ id, draft: false });
  expect(store.notes.all()).toEqual([]);
});

test.each([
  [{}, { draft: true }],
  [{ draft: true }, { summary: 'Half a' }],
  [{ draft: true }, { predictionString: 'One' }],
  [{ draft: true }, { statement_changes: [{ text: 'Half a' }] }],
  [{ publish_at: '2031-01-01T00:00:00Z' }, { publish_at: null }],
])('a match %j is held once saved with %j', async (fields, change) => {
  const { owner, id, send, note } = await bench(fields);
  await send({ is_held: false });
  await owner.saveMatch({ id, ...change });
  expect(note().is_held).toBe(true);
});

test('a saved pick ends a tap, and a late tap does not displace a newer one', async () => {
  const { owner, id, send, note } = await bench();
  await send({ tap: tapOn('ann-one') });
  await owner.saveMatch({ id, predictionString: '3-0 Two' });
  expect(note().tap).toBeNull();
  await send({ tap: tapOn('bea-two', '3-0 Two') });
  await send({ tap: tapOn('ann-one') });
  expect(note().tap).toEqual(tapOn('bea-two', '3-0 Two'));
});

test('a line outlasts a result and the trash, and ends in the write-up', async () => {
  const { owner, id, send, note } = await bench({});
  await send({ line: 'A line.' });
  await owner.saveMatch({ id, result: ANN_WINS, summary: 'Before.' });
  await owner.get(`${SERVICE}/deleteMatch/${id}`);
  await owner.post(`/api/trash/${id}/restore`);
  expect(note().line).toBe('A line.');
  await owner.saveMatch({ id, summary: 'Before.\n\nA line.' });
  expect(note().line).toBe('');
  await send({ line: 'A line.' });
  expect(note().line).toBe('');
});

test.each([
  ['Mine', 'Mine', 'Other', 'Other'],
  ['Mine', 'Mine', '', ''],
  ['Theirs', '', 'Mine', 'Theirs\n\nMine'],
  ['Sent twi', '', 'Sent twice', 'Sent twice'],
])('over %j, a line that was %j and is %j gives %j', async (stored, line_was, line, outcome) => {
  const { send, note } = await bench();
  await send({ line: stored });
  await send({ line, line_was });
  expect(note().line).toBe(outcome);
});

test('a note for a match that is gone does not block the rest', async () => {
  const { owner, id } = await bench();
  const notes = [99, id].map((match_id) => ({ match_id, line: 'A line.' }));
  expect((await owner.post('/api/notes', { notes })).body).toMatchObject([{ match_id: id }]);
});

test('a match and its statements are saved together or not at all', async () => {
  const { owner, store, id } = await bench();
  const statement_changes = [{ text: 'Cited', evidence: [99] }];
  expect((await owner.saveMatch({ id, draft: false, statement_changes })).status).toBe(400);
  expect(store.matches.get(id)).toMatchObject({ draft: true });
});

test.each([
  ['Round 1', {}, '5'],
  ['Round 1', { seed_two: 'LL' }, 'LL'],
  ['Qualifying Final', {}, null],
])('a replacement seeded 5 in %s, saved with %j, has seed %j', async (rndName, typed, seed) => {
  const { owner, addMatch, id } = await bench({ seed_two: '2' });
  await addMatch({ rndName, id_name_one: 'cat-three', seed_one: '5' });
  const { body } = await owner.saveMatch({ id, id_name_two: 'cat-three', ...typed });
  expect(body.seed_two).toBe(seed);
});

test('a hold on a public match outlasts other saves, and ends with its line', async () => {
  const { owner, id, send, note } = await bench({});
  await send({ line: 'Half a', is_held: true });
  await owner.saveMatch({ id, predictionString: 'One', summary: 'Other words.' });
  expect(note()).toMatchObject({ line: 'Half a', is_held: true });
  await owner.saveMatch({ id, summary: 'Half a' });
  expect(note()).toMatchObject({ line: '', is_held: null });
});
