import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { createClientAddress } from '../../../src/server/http/client-address.ts';
import { testApp } from '../../support/test-app.ts';

const PROXIES = ['127.0.0.1', '10.0.0.0/8', 'fd00::/8'];

async function countedAs(remoteAddress: string, forwarded: string, trusted?: string[]) {
  const app = new Hono().get('/', (c) => c.text(createClientAddress(trusted)(c)));
  const headers = { 'x-forwarded-for': forwarded };
  return (await app.request('/', { headers }, { incoming: { socket: { remoteAddress } } })).text();
}

test('by default no forwarded address is believed', async () => {
  expect(await countedAs('127.0.0.1', '192.0.2.1')).toBe('127.0.0.1');
});

test.each([
  ['192.0.2.9', '192.0.2.1', '192.0.2.9'],
  ['127.0.0.1', '198.51.100.7, 192.0.2.1, 10.1.2.3', '192.0.2.1'],
  ['::ffff:127.0.0.1', '192.0.2.1:5000', '192.0.2.1'],
  ['fd00::1', '[2001:DB8:1:2:3:4:5:6]:5000', '2001:db8:1:2::/64'],
  ['2001:db8:1:2::9', '', '2001:db8:1:2::/64'],
  ['::ffff:192.0.2.9', '', '192.0.2.9'],
  ['127.0.0.1', '192.0.2.1, unknown', '127.0.0.1'],
  ['127.0.0.1', '', '127.0.0.1'],
])('a call from %s, forwarded for "%s", counts against %s', async (socket, forwarded, counted) => {
  expect(await countedAs(socket, forwarded, PROXIES)).toBe(counted);
});

test("behind a trusted proxy, one reader's wrong passwords lock out nobody else", async () => {
  const { caller } = testApp({ trustedProxies: PROXIES });
  const guess = async (reader: string) => {
    const proxy = caller({ 'x-forwarded-for': reader }, '10.0.0.1');
    return (await proxy.post('/api/session', { password: 'wrong' })).status;
  };
  for (let tries = 0; tries < 5; tries++) await guess('192.0.2.1');
  expect([await guess('192.0.2.1'), await guess('192.0.2.2')]).toEqual([429, 401]);
});
