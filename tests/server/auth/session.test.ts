import { expect, test } from 'vitest';
import { ensureOwnerPassword, setOwnerPassword } from '../../../src/server/auth/password.ts';
import { TEST_OWNER_KEY } from '../../support/owner-api.ts';
import { SERVICE, seededApp, testApp } from '../../support/test-app.ts';

const DELETE_MATCH = `${SERVICE}/deleteMatch/1/`;

async function loggedIn() {
  const api = await seededApp();
  await api.addMatch({ draft: true });
  const reply = await api.visitor.post('/api/session', { key: TEST_OWNER_KEY });
  const setCookie = reply.headers.get('set-cookie') ?? '';
  const browser = (headers = {}) => api.caller({ cookie: setCookie.split(';')[0]!, ...headers });
  const isOwner = async () => (await browser().read('/api/session')).owner;
  return { ...api, setCookie, browser, isOwner };
}

test('the first password is made once, stored as a hash, and logs in', async () => {
  const { store, visitor } = testApp();
  const password = await ensureOwnerPassword(store, undefined);
  expect(await ensureOwnerPassword(store, undefined)).toBeUndefined();
  expect(store.owner.passwordHash()).not.toContain(password);
  expect((await visitor.post('/api/session', { password })).body).toEqual({ owner: true });
  const wrong = await visitor.post('/api/session', { password: 'wrong' });
  expect([wrong.status, wrong.headers.get('set-cookie')]).toEqual([401, null]);
});

test('with no key set, no key is right', async () => {
  const { visitor, caller } = testApp({ ownerKey: undefined });
  expect((await visitor.post('/api/session', { key: '' })).status).toBe(401);
  expect((await caller({ authorization: 'Bearer undefined' }).get('/api/site')).status).toBe(401);
});

test("the cookie is closed to scripts and other sites, and alone serves the owner's reads", async () => {
  const { setCookie, browser } = await loggedIn();
  expect(setCookie).toMatch(/HttpOnly; SameSite=Strict/);
  expect((await browser().get(`${SERVICE}/getMatch/1`)).status).toBe(200);
  expect((await browser().get('/api/publish')).status).toBe(200);
});

test('the cookie alone neither deletes nor saves; with the header it does', async () => {
  const { browser, owner } = await loggedIn();
  expect((await browser().get(DELETE_MATCH)).status).toBe(403);
  expect((await browser().saveMatch('{not json')).status).toBe(403);
  expect((await owner.send('HEAD', DELETE_MATCH)).status).toBe(400);
  expect(await browser({ 'x-csrf': '1' }).read(DELETE_MATCH)).toEqual({ id: 1, deleted: true });
});

test.each([
  { origin: 'https://other.example' },
  { origin: 'null' },
  { 'sec-fetch-site': 'same-site' },
])('the cookie counts for nothing with %o', async (from) => {
  const { browser } = await loggedIn();
  const elsewhere = browser({ 'x-csrf': '1', ...from });
  expect((await elsewhere.get(DELETE_MATCH)).status).toBe(403);
  expect((await elsewhere.get(`${SERVICE}/getMatch/1`)).status).toBe(404);
  expect((await elsewhere.send('DELETE', '/api/session')).status).toBe(403);
});

test.each<[string, (api: Awaited<ReturnType<typeof loggedIn>>) => unknown]>([
  ['logging out', ({ browser }) => browser().send('DELETE', '/api/session')],
  ['30 days', ({ wait }) => wait(30 * 24 * 60 * 60)],
  ['a new password', ({ store }) => setOwnerPassword(store, 'another one')],
])('%s ends a session', async (_, end) => {
  const api = await loggedIn();
  expect(await api.isOwner()).toBe(true);
  await end(api);
  expect(await api.isOwner()).toBe(false);
});

test('five wrong tries shut out that address alone, for a growing time', async () => {
  const { visitor, caller, wait } = testApp();
  const logIn = async (key: string, who = visitor) => {
    const { status, headers } = await who.post('/api/session', { key });
    return `${status} ${headers.get('retry-after') ?? ''}`.trim();
  };
  for (let tries = 0; tries < 5; tries++) expect(await logIn('wrong')).toBe('401');
  expect(await logIn(TEST_OWNER_KEY)).toBe('429 30');
  expect(await logIn(TEST_OWNER_KEY, caller({}, '192.0.2.2'))).toBe('200');
  wait(30);
  expect([await logIn('wrong'), await logIn('wrong')]).toEqual(['401', '429 60']);
  wait(60);
  expect(await logIn(TEST_OWNER_KEY)).toBe('200');
});
