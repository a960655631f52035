import { expect, test } from 'vitest';
import { matchesCsv } from '../../../src/server/intake/export/matches-csv.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { undoImport } from '../../../src/server/history/undo.ts';
import { plainPicture } from '../../support/pictures.ts';
import { seededApp, type TestApp } from '../../support/test-app.ts';
import { csv, emptyArchive, result, RESULTS } from '../intake/empty-archive.ts';

const BIOGRAPHY = { born: '2000-05-13', height_cm: 168, hand: 'left', style: 'Volleys early.' };
const CREDIT = { author: 'Pat Lens', licence: 'CC BY 4.0', licence_url: null, source_url: null };
const HEADER = 'Name,Gender,Date of birth,Height,Plays,Playing style';
const ANN = 'Ann One,F,13/05/2000 (age 24),5 ft 6 in,Left-handed,Volleys early.';

async function photograph({ owner }: TestApp, id_name: string, colour: string) {
  const bytes = await plainPicture(colour).jpeg().toBuffer();
  return (await owner.post(`/api/players/${id_name}/picture`, bytes)).body;
}

async function annWithAll() {
  const api = await seededApp();
  await photograph(api, 'ann-one', 'red');
  await api.owner.savePlayer({ id_name: 'ann-one', ...BIOGRAPHY, picture_credit: CREDIT });
  return api;
}

test('a part of a biography stays until it is cleared', async () => {
  const { owner, store } = await annWithAll();
  await owner.savePlayer({ id_name: 'ann-one', country: 'EGY', hand: '' });
  const { hand, ...rest } = BIOGRAPHY;
  expect(store.players.get('ann-one')).toMatchObject({ ...rest, picture_credit: CREDIT });
  expect(store.players.get('ann-one')).not.toHaveProperty('hand');
});

test.each([
  [{ born: '2045-01-01' }, 'born in 2045'],
  [{ born: '0095-01-01' }, 'born in 95'],
  [{ height_cm: 66 }, 'from 120 to 230 cm'],
  [{ picture_credit: CREDIT }, 'no picture to credit'],
  [{ picture_credit: { ...CREDIT, source_url: 'javascript:go()' } }, 'https://'],
])('%j is refused', async (fields, words) => {
  const { owner } = await seededApp();
  const { status, body } = await owner.savePlayer({ id_name: 'ann-one', ...fields });
  expect(status).toBe(400);
  expect(JSON.stringify(body)).toContain(words);
});

test('a credit outlasts the same picture sent again, but goes with it', async () => {
  const api = await annWithAll();
  expect((await photograph(api, 'ann-one', 'red')).picture_credit).toEqual(CREDIT);
  expect(await photograph(api, 'ann-one', 'blue')).not.toHaveProperty('picture_credit');
  await api.owner.savePlayer({ id_name: 'ann-one', picture_credit: CREDIT });
  await api.owner.send('DELETE', '/api/players/ann-one/picture');
  expect(api.store.players.get('ann-one')).not.toHaveProperty('picture_credit');
});

test.each([false, true])('a merge fills gaps; with her own picture: %s', async (hasOwn) => {
  const api = await annWithAll();
  await api.owner.savePlayer({ id_name: 'cat-three', height_cm: 180 });
  if (hasOwn) await photograph(api, 'cat-three', 'blue');
  await api.owner.post('/api/players/merge', { keep: 'cat-three', remove: 'ann-one' });
  const merged = api.store.players.get('cat-three');
  expect(merged).toMatchObject({ ...BIOGRAPHY, height_cm: 180 });
  expect(merged?.picture_credit).toEqual(hasOwn ? undefined : CREDIT);
});

test.each([false, true])(
  'an export carries a biography; she is known already: %s',
  async (isKnown) => {
    const api = await annWithAll();
    await api.addMatch();
    const { store, load } = emptyArchive();
    if (isKnown) load('name,gender,height', 'Ann One,F,170');
    importFile(store, Buffer.from([...matchesCsv(api.store)].join('')));
    expect(store.players.get('ann-one')).toMatchObject({
      ...BIOGRAPHY,
      height_cm: isKnown ? 170 : 168,
    });
    expect(store.players.get('ann-one')).not.toHaveProperty('picture_credit');
  },
);

test('a file shows old and new in its dry run, changes nothing twice, and is undone', () => {
  const { store, load } = emptyArchive();
  load('name,gender,height', 'Ann One,F,170');
  const before = store.players.get('ann-one');
  const rehearsed = JSON.stringify(importFile(store, csv(HEADER, ANN), { dry_run: true }));
  for (const text of ['170 cm', '168 cm', '13 May 2000']) expect(rehearsed).toContain(text);
  const { import_id } = importFile(store, csv(HEADER, ANN), { name: 'players.csv' });
  expect(store.players.get('ann-one')).toMatchObject(BIOGRAPHY);
  expect(load(HEADER, ANN)).toMatchObject({ updated: 0, unchanged: 1 });
  undoImport(store, import_id!);
  expect(store.players.get('ann-one')).toEqual(before);
});

test('birthdays that could be read either way are asked about, and follow the chosen order', () => {
  const { store } = emptyArchive();
  const file = csv('name,gender,dob', 'Ann One,F,3/7/1995', 'Bea Two,F,4/8/1999');
  expect(() => importFile(store, file)).toThrow('the day or the month first');
  expect(importFile(store, file, { date_order: 'mdy' }).problems).toEqual([]);
  expect(store.players.get('bea-two')?.born).toBe('1999-04-08');
});

test('a cell that cannot be read is asked about, and overwrites nothing', () => {
  const { store, load } = emptyArchive();
  load(HEADER, ANN);
  const file = csv(HEADER, 'Ann One,F,1995,5.6,both,');
  expect(() => importFile(store, file)).toThrow('3 questions');
  importFile(store, file, { choices: { unread_cell: 'as_stated' } });
  expect(store.players.get('ann-one')).toMatchObject(BIOGRAPHY);
});

test('a file of results may have columns of biographies, which are left unread', () => {
  const { load } = emptyArchive();
  const report = load(`${RESULTS},height,height,dob`, `${result()},170,168,3/7/1995`);
  expect(report).toMatchObject({ added: 1, problems: [] });
});

test('a true head-to-head leaves what precedes the archive, however often it is sent', async () => {
  const { owner, store, addMatch } = await seededApp();
  await addMatch({ result: { winner: 'ann-one', score: '11-1, 11-1, 11-1' } });
  const pair = { id_name_one: 'ann-one', id_name_two: 'bea-two', includes_archive: true };
  const send = (wins_one: number) =>
    owner.post('/api/players/earlier-record', { ...pair, wins_one, wins_two: 2 });
  await send(5);
  await send(5);
  expect(JSON.stringify((await send(0)).body)).toContain('Ann One has won 1 of their meetings');
  expect(store.players.get('bea-two')?.earlier_records).toMatchObject([
    { opponent: 'ann-one', wins: 2, losses: 4 },
  ]);
});
