import { expect, test } from 'vitest';
import { TEST_OWNER_KEY } from '../../support/owner-api.ts';
import { PSERVICE, SERVICE, testApp } from '../../support/test-app.ts';

const ADD_ERROR = `${PSERVICE}/errorLog/add`;
const AS_OWNER = { authorization: `Bearer ${TEST_OWNER_KEY}` };

const SIZES = [
  [ADD_ERROR, 16 * 1024],
  [`${SERVICE}/player/add`, 1024 ** 2],
  ['/api/import', 50 * 1024 ** 2],
] as const;

test.each(SIZES)('%s refuses a stated length over %i bytes', async (path, limit) => {
  const sender = testApp().caller({ ...AS_OWNER, 'content-length': `${limit + 1}` });
  const { status, body } = await sender.post(path, '{}');
  expect([status, body.error.code]).toEqual([413, 'too_large']);
});

test.each(SIZES)('%s stops reading an endless body of no stated length', async (path) => {
  const chunk = new Uint8Array(64 * 1024);
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(chunk) });
  expect((await testApp().owner.post(path, endless)).status).toBe(413);
});

test.each(SIZES.slice(0, 2))('%s takes exactly %i bytes', async (path, limit) => {
  const { owner } = testApp();
  const json = JSON.stringify({ message: 'Broken', name: 'Eve Five', gender: 0 });
  expect((await owner.post(path, json.padEnd(limit))).status).toBe(201);
  expect((await owner.post(path, json.padEnd(limit + 1))).status).toBe(413);
});

test.each([
  ['', 'is empty'],
  ['{"name":', 'is not JSON'],
  [new Uint8Array([0x22, 0xff, 0x22]), 'is not UTF-8'],
  ['[]', 'expected a JSON object'],
  ['null', 'expected a JSON object'],
])('the body %j is refused with its reason', async (sent, reason) => {
  const { status, body } = await testApp().owner.savePlayer(sent);
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(reason)]);
});

test('a byte order mark before the JSON does no harm', async () => {
  const reply = await testApp().owner.savePlayer('\uFEFF{"name":"Eve Five","gender":"0"}');
  expect(reply.status).toBe(201);
});

test('one address may write 60 times a minute; reads, others and the owner go on', async () => {
  const { visitor, owner, caller, wait } = testApp();
  const write = async (who = visitor) => (await who.post(ADD_ERROR, { message: 'Broken' })).status;
  for (let count = 0; count < 60; count++) expect(await write()).toBe(201);
  wait(15);
  const refused = await visitor.post(`${PSERVICE}/improStatement/add`, {});
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '45']);
  expect([await write(owner), await write(caller({}, '192.0.2.2'))]).toEqual([201, 201]);
  expect((await visitor.get(`${PSERVICE}/test`)).status).toBe(200);
  wait(45);
  expect(await write()).toBe(201);
});
