import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { deployLive } from '../../../src/publish/deploy/deploy.ts';
import type { StaticHost } from '../../../src/publish/deploy/static-hosts.ts';
import { openStorage } from '../../../src/storage/open-storage.ts';
import { DEPLOYER, releasesIn } from '../../support/releases.ts';

type Trouble = 'drop' | 'lose the reply' | 'slow down' | 'refuse' | 'clash';

const pages = (count: number, words = 'Page') =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`/${n}/index.html`, `${words} ${n}`]),
  );

/** A bucket on loopback, which meets each request with the trouble that it is told to. */
async function setUp() {
  const { dataDir, releases, publish } = releasesIn();
  const store = {
    objects: new Map<string, string>(),
    /** Each page that was stored, as often as it was. */
    stored: [] as string[],
    types: new Map<string, string | undefined>(),
    requests: 0,
    trouble: (_file: string): Trouble | false => false,
    pages: () => Object.fromEntries([...store.objects].filter(([key]) => key.endsWith('.html'))),
  };
  const server = createServer(async (request, response) => {
    const file = request.url!.replace(/^\/site|\?.*/g, '');
    const body = await text(request);
    store.requests++;
    const trouble = store.trouble(file);
    if (trouble === 'drop') return request.socket.resetAndDestroy();
    if (trouble === 'slow down')
      return response.writeHead(503).end('<Error><Code>SlowDown</Code></Error>');
    if (trouble === 'refuse')
      return response.writeHead(403).end('<Error><Code>AccessDenied</Code></Error>');
    if (trouble === 'clash') return response.writeHead(409).end();
    if (file === '/')
      return response.end('<ListBucketResult><IsTruncated>false</IsTruncated></ListBucketResult>');
    if (request.method === 'GET')
      return response.writeHead(store.objects.has(file) ? 200 : 404).end(store.objects.get(file));
    store.types.set(file, request.headers['content-type']);
    if (request.method === 'DELETE') store.objects.delete(file);
    else store.objects.set(file, body);
    if (request.method === 'PUT' && file.endsWith('.html')) store.stored.push(file);
    return trouble ? request.socket.destroy() : response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  const env = {
    AWS_ENDPOINT_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    AWS_ACCESS_KEY_ID: 'test-key-id',
    AWS_SECRET_ACCESS_KEY: 'test-secret',
  };
  const folder = join(dataDir, 'releases');
  const deploy = async (signal = new AbortController().signal, host?: StaticHost) =>
    deployLive({
      folder,
      host,
      target: openStorage('s3://site', { setting: 'DEPLOY_TO', env, signal }),
      deployer: () => DEPLOYER,
      signal,
    });
  return { folder, releases, publish, store, deploy };
}

test('a store that drops one connection in fifty gets every file, once', async () => {
  const { publish, store, deploy } = await setUp();
  publish(pages(300), 1);
  store.trouble = () => store.requests % 50 === 1 && 'drop';

  expect(await deploy()).toEqual({ sent: 300, deleted: 0, unchanged: 0 });
  expect(store.pages()).toEqual(pages(300));
  expect(store.stored).toHaveLength(300);
  // Beyond the files and the dropped requests, only a few about the target's records.
  expect(store.requests).toBeLessThan(300 + 7 + 25);
}, 60_000);

test('a second of SlowDown is waited out', async () => {
  const { publish, store, deploy } = await setUp();
  publish(pages(30), 1);
  let until: number | undefined;
  store.trouble = () =>
    store.requests > 10 && Date.now() < (until ??= Date.now() + 1000) && 'slow down';

  await deploy();
  expect([store.pages(), store.stored.length]).toEqual([pages(30), 30]);
}, 60_000);

test('a deploy that fails twice goes on each time from where it stopped', async () => {
  const { publish, store, deploy } = await setUp();
  publish(pages(60), 1);
  for (const limit of [20, 40]) {
    store.trouble = () => store.stored.length >= limit && 'refuse';
    await expect(deploy()).rejects.toThrow('403 AccessDenied');
  }
  store.trouble = () => false;

  expect(await deploy()).toEqual({ sent: 20, deleted: 0, unchanged: 40 });
  expect([store.pages(), store.stored.length]).toEqual([pages(60), 60]);
  expect(store.objects.has('/deploy-pending.json')).toBe(false);
});

test('progress is not believed of a bucket that has since been emptied', async () => {
  const { publish, store, deploy } = await setUp();
  publish(pages(5), 1);
  store.trouble = () => store.stored.length === 5 && 'refuse';
  await expect(deploy()).rejects.toThrow('403');
  store.trouble = () => false;
  store.objects.clear();

  await deploy();
  expect(store.pages()).toEqual(pages(5));
});

test('a stop ends the retries, and a write whose reply was lost stays in doubt', async () => {
  const { releases, publish, store, deploy } = await setUp();
  publish(pages(1), 1);
  store.trouble = () => store.stored.length === 1 && 'refuse';
  await expect(deploy()).rejects.toThrow('403');

  publish(pages(1, 'Changed'), 2);
  const stopping = new AbortController();
  store.trouble = (file) => {
    if (store.stored.length === 2) stopping.abort();
    return file.endsWith('.html') && 'lose the reply';
  };
  await expect(deploy(stopping.signal)).rejects.toThrow('aborted');
  expect(store.pages()).toEqual(pages(1, 'Changed'));

  store.trouble = () => false;
  releases.rollBack();
  await deploy();
  expect(store.pages()).toEqual(pages(1));
});

test('for S3, each page is also sent as HTML under its own address, after the assets', async () => {
  const { publish, store, deploy } = await setUp();
  publish({ '/index.html': 'Home', '/a.b/index.html': 'Page', '/z.css': 'z' }, 1);
  store.trouble = (file) => file === '/z.css' && 'refuse';
  await expect(deploy(undefined, 's3')).rejects.toThrow('403');
  expect(store.pages()).toEqual({});

  store.trouble = (file) => file === '/a.b' && 'refuse';
  await expect(deploy(undefined, 's3')).rejects.toThrow(/403(?!.*DEPLOY_HOST)/);
  store.trouble = (file) => file === '/a.b' && 'clash';
  await expect(deploy(undefined, 's3')).rejects.toThrow(
    /needs \/a.b beside \/a.b\/index.html.*unset DEPLOY_HOST/,
  );

  store.trouble = () => false;
  await deploy(undefined, 's3');
  for (const key of ['/a.b', '/a.b/index.html'])
    expect([store.objects.get(key), store.types.get(key)]).toEqual([
      'Page',
      'text/html; charset=utf-8',
    ]);
});

test.each(['releases.db', 'deploy-progress.db'])('a deploy waits for a busy %s', async (name) => {
  const { folder, publish, deploy } = await setUp();
  publish(pages(1), 1);
  const writer = new Worker(
    `const { parentPort, workerData } = require('node:worker_threads');
     const db = new (require('node:sqlite').DatabaseSync)(workerData);
     db.exec('PRAGMA journal_mode = WAL; BEGIN IMMEDIATE');
     parentPort.postMessage('locked');
     setTimeout(() => db.close(), 400);`,
    { eval: true, workerData: join(folder, name) },
  );
  await once(writer, 'message');
  expect((await deploy())?.sent).toBe(1);
});
