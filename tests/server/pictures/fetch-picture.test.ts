import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { Agent } from 'node:https';
import { connect, type AddressInfo, type LookupFunction } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { fetchPicture, secureAddressOf } from '../../../src/server/pictures/fetch-picture.ts';

/** Every address in these tests leads to this server, so a broken guard could reach no other. */
async function ownServer(listener: RequestListener = (_, reply) => reply.end('picture')) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const seen = { connections: 0 };
  server.on('connection', () => seen.connections++);
  const agent = new Agent();
  agent.createConnection = () => connect(port, '127.0.0.1');
  const lookup: LookupFunction = (_name, { all }, done) =>
    all ? done(null, [{ address: '127.0.0.1', family: 4 }]) : done(null, '127.0.0.1', 4);
  const host = `localhost:${port}`;
  const get = (path: string, options = {}) =>
    fetchPicture(`https://${host}${path}`, new Set([host]), { agent, ...options });
  return { port, host, seen, agent, lookup, get };
}

test.each(['localhost', '127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
  'nothing connects to the private address %s, even if its host is agreed',
  async (name) => {
    const { port, seen, lookup } = await ownServer();
    const url = new URL(`https://${name}:${port}/a.jpg`);
    await expect(
      fetchPicture(`https://${name}:${port}/a.jpg`, new Set([url.host]), { lookup }),
    ).rejects.toThrow('leads to a private address');
    expect(seen.connections).toBe(0);
  },
);

test('a host that was not agreed is not asked', async () => {
  const { host, seen, agent } = await ownServer();
  await expect(fetchPicture(`https://${host}/a.jpg`, new Set(), { agent })).rejects.toThrow(
    'not agreed',
  );
  expect(seen.connections).toBe(0);
});

test('redirects are followed among the agreed hosts, and only so far', async () => {
  const { get, port } = await ownServer(({ url }, reply) => {
    const location = {
      '/old': '/new',
      '/loop': '/loop',
      '/away': `https://127.0.0.1:${port}/new`,
    }[url!];
    reply.writeHead(location ? 302 : 200, location ? { location } : {}).end('picture');
  });
  expect(Buffer.from(await get('/old')).toString()).toBe('picture');
  await expect(get('/loop')).rejects.toThrow('kept pointing');
  await expect(get('/away')).rejects.toThrow('a host that you have not agreed to');
});

test('a picture that is missing, too large or never ends is refused in plain words', async () => {
  const { get } = await ownServer(({ url }, reply) => {
    if (url === '/gone') reply.writeHead(404).end();
    else reply.write(Buffer.alloc(2000));
  });
  await expect(get('/gone')).rejects.toThrow('no longer has the picture');
  await expect(get('/large', { maxBytes: 1000 })).rejects.toThrow('too much');
  await expect(get('/endless', { timeoutMs: 50 })).rejects.toThrow('took too long');
});

test('only a web address without a password is fetched, and always over HTTPS', () => {
  for (const start of ['http://', 'HTTP://', '//', 'https://'])
    expect(secureAddressOf(`${start}a.example/b.jpg`)?.href).toBe('https://a.example/b.jpg');
  for (const address of ['file:///b.jpg', 'data:,b', '/b.jpg', 'https://me:secret@a.example/'])
    expect(secureAddressOf(address)).toBeNull();
});
