import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { hashFolder } from '../../src/publish/file-hashes.ts';
import { createReleaseApp } from '../../src/publish/release-app.ts';
import { folderWith } from '../support/files.ts';

const PREVIEW = '/preview/7/2/2024-03-01/ann-one-vs-bea-two';
const FILES = {
  'index.html': 'Home',
  'about/index.html': 'About',
  'matches/2/test-open/index.html': 'List',
  [`${PREVIEW}/index.html`]: 'Preview',
  '_astro/menu.abc.js': 'script',
  'assets/picture.png': 'picture',
};

function releaseOf(files: Record<string, string>) {
  const folder = folderWith(files);
  const manifest = { revision: 1, fingerprint: '', published_at: '', files: hashFolder(folder) };
  return { id: 1, folder, manifest };
}

function setUp(siteUrl = 'https://example.org') {
  const served = { release: releaseOf(FILES) };
  const app = createReleaseApp({ siteUrl, release: () => served.release, hasFailed: () => false });
  const get = (path: string, headers = {}) => app.request(path, { headers });
  const outcome = async (path: string) => {
    const response = await get(path);
    return [response.status, response.headers.get('location') ?? (await response.text())];
  };
  return { app, served, get, outcome };
}

test.each(['/about', '/about/', '/about/index.html', '/about?from=x'])(
  '%s is the About page',
  async (path) => expect(await setUp().outcome(path)).toEqual([200, 'About']),
);

test.each([
  ['/preview/7/2/2023-12-31/old-names', PREVIEW],
  ['/preview/7/9/2024-03-01/a.one-vs-b.two', PREVIEW],
  ['/preview/7?from=x', `${PREVIEW}?from=x`],
  ['/matches/2/old-name/', '/matches/2/test-open'],
])("the id decides: %s leads to today's address", async (path, today) => {
  expect(await setUp().outcome(path)).toEqual([301, today]);
});

test.each(['/nowhere', '/preview/70/2/2024-03-01/gone', '/matches/x', '/constructor', '/%zz'])(
  'the unknown page %s leads home',
  async (path) => expect(await setUp().outcome(path)).toEqual([302, '/']),
);

test.each(['/missing.png', '/_astro/old.js', '/assets/img', '/api/none', '/..%2fmanifest.json'])(
  'the missing file %s is a 404',
  async (path) => expect((await setUp().get(path)).status).toBe(404),
);

test('a site under a sub-path serves and redirects within it', async () => {
  const { outcome } = setUp('https://example.org/squash');
  expect(await outcome('/squash')).toEqual([200, 'Home']);
  expect(await outcome('/squash/about')).toEqual([200, 'About']);
  expect(await outcome('/squash/preview/7')).toEqual([301, `/squash${PREVIEW}`]);
  expect(await outcome('/about')).toEqual([302, '/squash/']);
  expect(await outcome('/squashabout')).toEqual([302, '/squash/']);
});

test.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['gzip, br;q=0', 'gzip', gunzipSync],
  ['', null, (bytes: Buffer) => bytes],
])('a browser that accepts "%s" gets %s', async (accepted, encoding, decode) => {
  const response = await setUp().get('/', { 'accept-encoding': accepted });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(decode(Buffer.from(await response.arrayBuffer())).toString()).toBe('Home');
});

test('a picture is not compressed again', async () => {
  const { headers } = await setUp().get('/assets/picture.png', { 'accept-encoding': 'br' });
  expect(headers.get('content-type')).toBe('image/png');
  expect(headers.has('content-encoding')).toBe(false);
});

test('a page is sent again only when its content has changed', async () => {
  const { served, get } = setUp();
  const known = async (path: string) => ({
    'if-none-match': (await get(path)).headers.get('etag'),
  });
  const [home, about] = [await known('/'), await known('/about')];

  served.release = releaseOf({ ...FILES, 'index.html': 'New home' });
  expect((await get('/about', about)).status).toBe(304);
  expect(await (await get('/', home)).text()).toBe('New home');
});

test('hashed assets are kept for good, and pages are checked each time', async () => {
  const { get } = setUp();
  expect((await get('/_astro/menu.abc.js')).headers.get('cache-control')).toContain('immutable');
  expect((await get('/')).headers.get('cache-control')).toBe('no-cache');
});

test('pages can only be read', async () => {
  const { app } = setUp();
  expect((await app.request('/', { method: 'HEAD' })).status).toBe(200);
  expect((await app.request('/', { method: 'POST' })).status).toBe(405);
});

test.each([
  [false, 'Building the site'],
  [true, 'could not be built'],
])('before the first release, a page says so and refreshes itself', async (failed, words) => {
  const siteUrl = 'https://example.org';
  const app = createReleaseApp({ siteUrl, release: () => undefined, hasFailed: () => failed });
  const response = await app.request('/about');
  expect(response.status).toBe(503);
  expect(await response.text()).toMatch(new RegExp(`http-equiv="refresh".*${words}`, 's'));
});
