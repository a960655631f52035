import { expect, test } from 'vitest';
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
  return { logIn, phone: await session(), laptop: await session() };
}

test('a change of password keeps this session, ends the others, and bears a second try', async () => {
  const { logIn, phone, laptop } = await withTwoSessions();
  for (let tries = 0; tries < 2; tries++) {
    const { body } = await phone.post('/api/password', { current_password: OLD, password: NEW });
    expect(body).toEqual({ owner: true, is_temporary: false });
  }
  expect(await phone.read('/api/session')).toEqual({ owner: true });
  expect(await laptop.read('/api/session')).toEqual({ owner: false });
  expect([(await logIn(OLD)).status, (await logIn(NEW)).status]).toEqual([401, 200]);
});

test('a session needs the present password and a long new one, and may not keep guessing', async () => {
  const { phone, laptop } = await withTwoSessions();
  const refusal = async (input: object) => refusalOf(await phone.post('/api/password', input));
  expect(await refusal({ current_password: OLD, password: 'short' })).toEqual([400, 'password']);
  expect(await refusal({ password: NEW })).toEqual([400, 'current_password']);
  const wrong = { current_password: 'a slip', password: NEW };
  for (let tries = 0; tries < 4; tries++) {
    expect(await refusal(wrong)).toEqual([400, 'current_password']);
  }
  expect(await refusal(wrong)).toEqual([429, undefined]);
  expect(await laptop.read('/api/session')).toEqual({ owner: true });
});

test('the reply says if OWNER_PASSWORD will put the old password back', async () => {
  const { phone } = await withTwoSessions({ ownerPassword: OLD });
  const { body } = await phone.post('/api/password', { current_password: OLD, password: NEW });
  expect(body.is_temporary).toBe(true);
});
