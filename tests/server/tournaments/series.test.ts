import { expect, test } from 'vitest';
import { exportBytes } from '../../../src/server/intake/export/export-bytes.ts';
import { ANN_V_BEA, SERVICE, seededApp, testApp, type TestApp } from '../../support/test-app.ts';

const HULL = { city: 'Hull', country: 'ENG' };
const ACME = { ...HULL, name: 'Acme Harbour Open 2030', end_date: '2030-06-07' };
const BOLT = { ...HULL, name: 'Bolt Harbour Open 2031', end_date: '2031-06-07' };

const seriesIn = async ({ visitor }: TestApp) =>
  (await visitor.read(`${SERVICE}/getTournaments`)).map(({ series }) => series);
const typedIn = ({ store }: TestApp) => store.tournaments.all().map(({ series }) => series);

test('a record has its inferred series, which saving it as read does not type', async () => {
  const app = testApp();
  const { body: first } = await app.owner.saveTournament(ACME);
  expect(first.series).toBe('Acme Harbour Open');
  expect((await app.owner.saveTournament(BOLT)).body.series).toBe('Harbour Open');
  await app.owner.saveTournament({ ...first, venue: 'Hall' });
  expect(await seriesIn(app)).toEqual(['Harbour Open', 'Harbour Open']);
  expect(typedIn(app)).toEqual([undefined, undefined]);
});

test('a typed series stands until it is cleared', async () => {
  const app = testApp();
  await app.owner.saveTournament(ACME);
  const { body: second } = await app.owner.saveTournament(BOLT);
  await app.owner.saveTournament({ ...second, series: 'Quay Cup' });
  await app.owner.saveTournament({ tourn_id: second.tourn_id, venue: 'Hall' });
  expect(await seriesIn(app)).toEqual(['Acme Harbour Open', 'Quay Cup']);
  await app.owner.saveTournament({ tourn_id: second.tourn_id, series: '' });
  expect(await seriesIn(app)).toEqual(['Harbour Open', 'Harbour Open']);
});

test('a file’s column types the series, and undoing the import takes it back', async () => {
  const app = testApp();
  await app.owner.saveTournament(ACME);
  const file = `tournament,end_date,series\n${ACME.name},${ACME.end_date},Quay Cup\n`;
  const { body } = await app.owner.post('/api/import', new TextEncoder().encode(file));
  expect(typedIn(app)).toEqual(['Quay Cup']);
  await app.owner.post(`/api/imports/${body.import_id}/undo`);
  expect(typedIn(app)).toEqual([undefined]);
});

test.each(['csv', 'json'] as const)('a %s export carries only a typed series', async (format) => {
  const source = await seededApp();
  await source.owner.saveTournament({ ...BOLT, tourn_id: 2, tFormat: '16', series: 'Quay Cup' });
  for (const tourn_id of [1, 2]) await source.owner.saveMatch({ ...ANN_V_BEA, tourn_id });
  const copy = testApp();
  await copy.owner.post('/api/import', exportBytes(source.store, format));
  expect(typedIn(copy)).toEqual([undefined, 'Quay Cup']);
});
