import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createDispatcher } from '../../../src/server/host/dispatcher.ts';
import { closeServer, listen } from '../../../src/server/host/listen.ts';
import { TEST_OWNER_KEY } from '../../support/owner-api.ts';
import { PSERVICE, seededApp, SERVICE } from '../../support/test-app.ts';

const headers = { authorization: `Bearer ${TEST_OWNER_KEY}` };
const MB = 1024 ** 2;

async function listening() {
  const api = await seededApp();
  const { server, url } = await listen('127.0.0.1', 0);
  server.on('request', createDispatcher({ api: api.app, pages: () => {}, base: '' }));
  onTestFinished(() => closeServer(server));
  return { ...api, server, url, port: Number(new URL(url).port) };
}

test('a port in use is named', async () => {
  const { port } = await listening();
  await expect(listen('127.0.0.1', port)).rejects.toThrow(`Port ${port} is already in use`);
});

test.each([
  [`${PSERVICE}/errorLog/add`, 8 * MB],
  [`${SERVICE}/player/add`, 8 * MB],
  ['/api/players/ann-one/picture', 28 * MB],
  ['/api/import', 58 * MB],
])('%s gets its 413 to a caller that sends everything before reading', async (path, size) => {
  const { port, url } = await listening();
  const body = Buffer.alloc(size);
  const framings = [
    [`content-length: ${size}\r\n\r\n`, ''],
    [`transfer-encoding: chunked\r\n\r\n${size.toString(16)}\r\n`, '\r\n0\r\n\r\n'],
  ];
  for (const [framing, ending] of framings) {
    const socket = connect(port, '127.0.0.1').pause();
    socket.write(
      `POST ${path} HTTP/1.1\r\nhost: localhost\r\nauthorization: ${headers.authorization}\r\n${framing}`,
    );
    expect(await new Promise((resolve) => socket.write(body, resolve))).toBeFalsy();
    socket.write(ending);
    expect((await socket.toArray()).join('')).toMatch(/^HTTP\/1.1 413.*too_large/s);
  }
  expect((await fetch(url + path, { method: 'POST', headers, body })).status).toBe(413);
});

test('a slow caller is refused at once, and may still send the rest', async () => {
  const { port } = await listening();
  const socket = connect(port, '127.0.0.1');
  socket.write(
    `POST ${PSERVICE}/errorLog/add HTTP/1.1\r\nhost: localhost\r\ncontent-length: ${8 * MB}\r\n\r\n`,
  );
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 413/);
  expect(await new Promise((resolve) => socket.write(Buffer.alloc(8 * MB), resolve))).toBeFalsy();
  expect(await once(socket, 'close')).toEqual([false]);
});

test('closing waits for a body still arriving, however long, and for its import', async () => {
  const { server, url, store } = await listening();
  vi.useFakeTimers({ toFake: ['performance', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const upload = request(`${url}/api/import?tourn_id=1`, { method: 'POST', headers });
  upload.write('round,winner,loser,score\n');
  await once(server, 'request');
  const closed = closeServer(server);
  vi.advanceTimersByTime(10_000);
  upload.end('Final,Ann One,Bea Two,"11-1, 11-2, 11-3"\n');
  const [response] = await once(upload, 'response');
  await response.toArray();
  expect([response.statusCode, store.matches.ofTournament(1).length]).toEqual([200, 1]);
  vi.advanceTimersByTime(100);
  await closed;
});
