import { expect, test } from 'vitest';
import { addressOf, createClient } from '../../src/api/client.ts';
import { TEST_OWNER_KEY } from '../support/owner-api.ts';
import { ANN_V_BEA, seededApp } from '../support/test-app.ts';

/** A client that keeps its cookie, as it would in a browser. */
async function browserClient() {
  const { app } = await seededApp();
  let cookie = '';
  return createClient({
    base: '',
    async fetch(url, init) {
      const response = await app.request(url, { ...init, headers: { ...init.headers, cookie } });
      cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie;
      return response;
    },
  });
}

test('values are escaped into the path, or else the query', () => {
  expect(addressOf('checkPlayers', { playerOne: 'A/B $&', playerTwo: ':playerOne?' })).toBe(
    '/api/service.php/matches/checkPlayers/A%2FB%20%24%26/%3AplayerOne%3F',
  );
  expect(addressOf('snapshot', { since: 0 })).toBe('/api/snapshot?since=0');
  expect(addressOf('snapshot', { since: undefined })).toBe('/api/snapshot');
});

test('once logged in, it saves and deletes', async () => {
  const call = await browserClient();
  await expect(call('saveMatch', { input: ANN_V_BEA })).rejects.toMatchObject({ status: 401 });
  await call('logIn', { input: { key: TEST_OWNER_KEY } });
  const { id } = await call('saveMatch', { input: ANN_V_BEA });
  expect(await call('deleteMatch', { params: { id } })).toEqual({ id, deleted: true });
});

test("a refusal is thrown with its field, or an import's problems", async () => {
  const call = await browserClient();
  await call('logIn', { input: { key: TEST_OWNER_KEY } });
  await expect(call('saveMatch', { input: { ...ANN_V_BEA, tourn_id: 9 } })).rejects.toMatchObject({
    name: 'ApiError',
    field: 'tourn_id',
  });
  await expect(call('importFile', { input: 'colour,shape\nred,round\n' })).rejects.toMatchObject({
    status: 400,
    problems: expect.arrayContaining([expect.objectContaining({ line: 1 })]),
  });
});

test('a 429 says how long to wait', async () => {
  const call = await browserClient();
  const wrong = () => call('logIn', { input: { key: 'wrong' } }).catch((error) => error);
  for (let tries = 0; tries < 5; tries++) await wrong();
  expect(await wrong()).toMatchObject({ status: 429, retryAfterSeconds: 30 });
});

test.each([
  [502, '<h1>Bad gateway</h1>'],
  [502, '{"error":"Bad gateway"}'],
  [200, '<h1>Join this network</h1>'],
])("another server's %i reply, %s, means that the API is unavailable", async (status, text) => {
  const call = createClient({ base: '', fetch: () => new Response(text, { status }) });
  await expect(call('test')).rejects.toMatchObject({ code: 'unavailable' });
});
