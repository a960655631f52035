import { expect, test } from 'vitest';
import { ensureOwnerPassword } from '../../../src/server/auth/password.ts';
import { refusalOf, testApp } from '../../support/test-app.ts';

const OLD = 'the old password';
const NEW = 'the new password';

async function withTwoSessions(options = {}) {
  const api = testApp(options);
  await api.owner.post('/api/password', { password: OLD });
  const logIn = (password: string) => api.visitor.post('/api/session', { password });
  async function session() {
    const cookie = (await logIn(OLD)).headers.get('set-cookie')!.split(';')[0]!;
    return api.caller({ cookie, 'x-csrf': '1' });
  }
  return { store: api.store, logIn, phone: await session(), laptop: await session() };
}

test('a change of password keeps this session, ends the others, and bears a second try', async () => {
  const { logIn, phone, laptop } = await withTwoSessions();
  for (let tries = 0; tries < 2; tries++) {
    const { body } = await phone.post('/api/password', { current_password: OLD, password: NEW });
    expect(body).toEqual({ owner: true });
  }
  expect(await phone.read('/api/session')).toEqual({ owner: true });
  expect(await laptop.read('/api/session')).toEqual({ owner: false });
  expect([(await logIn(OLD)).status, (await logIn(NEW)).status]).toEqual([401, 200]);
});

test('a change needs the present password and a long new one, and may not keep guessing', async () => {
  const { phone, laptop } = await withTwoSessions();
  const refusal = async (input: object) => refusalOf(await phone.post('/api/password', input));
  expect(await refusal({ current_password: OLD, password: 'short' })).toEqual([400, 'password']);
  const wrong = { current_password: 'a slip', password: NEW };
  for (let tries = 0; tries < 5; tries++) {
    expect(await refusal(wrong)).toEqual([400, 'current_password']);
  }
  expect(await refusal(wrong)).toEqual([429, undefined]);
  expect(await laptop.read('/api/session')).toEqual({ owner: true });
});

test('a start does not put back the OWNER_PASSWORD that was replaced, but applies a new one', async () => {
  const { store, phone, logIn } = await withTwoSessions({ ownerPassword: OLD });
  await phone.post('/api/password', { current_password: OLD, password: NEW });
  await ensureOwnerPassword(store, OLD);
  expect([(await logIn(OLD)).status, (await logIn(NEW)).status]).toEqual([401, 200]);
  await ensureOwnerPassword(store, 'a third password');
  expect([(await logIn(NEW)).status, (await logIn('a third password')).status]).toEqual([401, 200]);
});

test('without the present password, every session ends', async () => {
  const { phone } = await withTwoSessions();
  expect((await phone.post('/api/password', { password: NEW })).body).toEqual({ owner: false });
  expect(await phone.read('/api/session')).toEqual({ owner: false });
});
