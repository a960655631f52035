import type { RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createWikiClient, type WikiClientOptions } from '../../../src/server/wiki/client.ts';
import { lacksMediaWiki, startMediaWiki, type MediaWiki } from '../../support/mediawiki.ts';
import { standIn } from '../../support/stand-in.ts';
import { SITE_URL, START } from '../../support/test-app.ts';

const clientOf = (wikiUrl: string, options: Partial<WikiClientOptions> = {}) =>
  createWikiClient({ siteUrl: () => SITE_URL, wikiUrl, ...options });

async function asking(answer: RequestListener, options?: Partial<WikiClientOptions>) {
  const server = await standIn(answer);
  const client = clientOf(server.url, options);
  return { ...server, client, ask: () => client.json(`${server.url}/api.php`) };
}

describe.skipIf(lacksMediaWiki)('a real MediaWiki', () => {
  let wiki: MediaWiki;
  beforeAll(async () => void (wiki = await startMediaWiki()));
  afterAll(() => wiki?.stop());

  test('gives an article by a former title, and an earlier revision by its number', async () => {
    const title = 'Quay Open – Rösner & Co';
    await wiki.edit(title, 'First');
    const former = await wiki.edit('Quay', `#REDIRECT [[${title}]]`);
    const client = clientOf(wiki.url);
    const first = await client.wikiPage(former);
    expect(first).toMatchObject({ title, wikitext: 'First', revision: expect.any(Number) });

    await wiki.edit(title, 'Second');
    expect(await client.wikiPage(first.url)).toMatchObject({ url: first.url, wikitext: 'Second' });
    expect(await client.wikiPage(`${wiki.url}/index.php?oldid=${first.revision}`)).toEqual(first);
  });

  test('says what it lacks or refuses', async () => {
    const client = clientOf(wiki.url);
    await expect(client.wikiPage(`${wiki.url}/index.php/Nothing`)).rejects.toThrow(
      'has no article called "Nothing"',
    );
    await expect(client.json(`${wiki.url}/api.php?action=no&format=json`)).rejects.toThrow(
      'refused, saying: Unrecognized value',
    );
  });
});

test('requests name the site, and go one at a time', async () => {
  let [open, most] = [0, 0];
  const { ask, requests } = await asking((_, response) => {
    most = Math.max(most, ++open);
    setTimeout(() => (open--, response.end('{}')), 20);
  });
  await Promise.all([ask(), ask(), ask()]);
  expect([requests.length, most]).toEqual([3, 1]);
  expect(requests[0]?.headers['user-agent']).toContain(SITE_URL);
});

test('another server is not asked, directly or by a redirect', async () => {
  const other = await standIn((_, response) => response.end('{}'));
  const { client, url } = await asking(({ url: path }, response) => {
    const location = { '/away': other.url, '/near': '/end', '/loop': '/loop' }[path ?? ''];
    response.writeHead(location ? 302 : 200, location ? { location } : {}).end('7');
  });
  expect(await client.json(`${url}/near`)).toBe(7);
  await expect(client.json(`${url}/away`)).rejects.toThrow('pointed to another site');
  await expect(client.json(`${url}/loop`)).rejects.toThrow('kept pointing');
  await expect(client.bytes(other.url)).rejects.toThrow('Nothing is fetched');
  expect(other.requests).toEqual([]);
});

test.each(['600', 'Wed, 01 May 2030 09:10:00 GMT'])('Retry-After: %s is kept to', async (pause) => {
  let now = new Date(START);
  const { ask, requests } = await asking(
    (_, response) =>
      requests.length > 1
        ? response.end('7')
        : response.writeHead(429, { 'retry-after': pause }).end(),
    { clock: () => now },
  );
  await expect(ask()).rejects.toThrow('Try in 10 minutes');
  now = new Date('2030-05-01T09:09:30Z');
  await expect(ask()).rejects.toThrow('Try in 30 seconds');
  expect(requests).toHaveLength(1);
  now = new Date('2030-05-01T09:10:00Z');
  expect(await ask()).toBe(7);
});

test('a short pause is sat out', async () => {
  const { ask, requests } = await asking((_, response) =>
    requests.length > 1 ? response.end('7') : response.writeHead(503, { 'retry-after': 1 }).end(),
  );
  expect(await ask()).toBe(7);
});

test.each<[string, RequestListener, Partial<WikiClientOptions>?]>([
  ['took too long', () => undefined, { timeoutMs: 100 }],
  ['took too long', (_, response) => response.write('{'), { timeoutMs: 100 }],
  ['could not be reached', (request) => request.destroy()],
  ['refused to answer', (_, response) => response.writeHead(403).end()],
  ['has a fault of its own', (_, response) => response.writeHead(500).end()],
  ['did not answer as a wiki does', (_, response) => response.end('<html>')],
  [
    'sent more than 8 MB',
    (_, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(9e6))),
  ],
])('a wiki that %s is reported, and is asked again later', async (words, answer, options) => {
  const { ask } = await asking(answer, options);
  await expect(ask()).rejects.toThrow(words);
  await expect(ask()).rejects.toThrow(words);
});
