import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveRelease } from '../../src/publish/serve-release.ts';
import { objectPath } from '../../src/publish/store/objects.ts';
import { formerLookupFile } from '../../src/site/former-paths.ts';
import { releasesIn } from '../support/releases.ts';

const PREVIEW = '/preview/7/2/2024-03-01/ann-one-vs-bea-two';
const SCRIPT = '/_astro/menu.abc.js';
const FILES = {
  '/index.html': 'Home',
  '/about/index.html': 'About',
  '/matches/2/test-open/index.html': 'List',
  [`${PREVIEW}/index.html`]: 'Preview',
  [SCRIPT]: 'script',
  '/assets/picture.png': 'picture',
};

function setUp(
  siteUrl = 'https://example.org',
  files: Record<string, string> = FILES,
  failed = false,
  revision: number | null = 1,
) {
  const { releases, publish } = releasesIn();
  publish(files, revision);
  const onUnreadable = vi.fn();
  const server = createServer(
    serveRelease({
      siteUrl,
      files: releases.files,
      objects: releases.objects,
      hasWhole: () => releases.hasWhole,
      hasFailed: () => failed,
      onUnreadable,
    }),
  );
  const listening = once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const get = async (path: string, headers = {}, method = 'GET') => {
    await listening;
    const { port } = server.address() as { port: number };
    return fetch(`http://127.0.0.1:${port}${path}`, { headers, method, redirect: 'manual' });
  };
  const outcome = async (path: string) => {
    const response = await get(path);
    return [response.status, response.headers.get('location') ?? (await response.text())];
  };
  return { releases, publish, onUnreadable, get, outcome };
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
  ['gzip, deflate, br', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', null],
])('a browser that accepts "%s" gets %s', async (accepted, encoding) => {
  const response = await setUp().get('/', { 'accept-encoding': accepted });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(await response.text()).toBe('Home');
});

test('a picture is not compressed again', async () => {
  const { headers } = await setUp().get('/assets/picture.png', { 'accept-encoding': 'br' });
  expect(headers.get('content-type')).toBe('image/png');
  expect(headers.has('content-encoding')).toBe(false);
});

test('a page is sent again only when its content has changed', async () => {
  const { publish, get } = setUp();
  const known = async (path: string) => ({
    'if-none-match': (await get(path)).headers.get('etag'),
  });
  const [home, about] = [await known('/'), await known('/about')];

  publish({ '/index.html': 'New home' }, 2);
  expect((await get('/about', about)).status).toBe(304);
  expect(await (await get('/', home)).text()).toBe('New home');
});

test('hashed assets are kept for good, and pages are checked each time', async () => {
  const { get } = setUp();
  expect((await get('/_astro/menu.abc.js')).headers.get('cache-control')).toContain('immutable');
  expect((await get('/')).headers.get('cache-control')).toBe('no-cache');
});

test('pages can only be read', async () => {
  const { get } = setUp();
  expect((await get('/', {}, 'HEAD')).status).toBe(200);
  expect((await get('/', {}, 'POST')).status).toBe(405);
});

test.each([
  [false, 'Building the site'],
  [true, 'could not be built'],
])('before the first release, a page says so and refreshes itself', async (failed, words) => {
  const response = await setUp(undefined, {}, failed).get('/about');
  expect(response.status).toBe(503);
  expect(await response.text()).toMatch(new RegExp(`http-equiv="refresh".*${words}`, 's'));
});

test('during the first publish, a page that is not up yet waits and is not sent home', async () => {
  const { outcome, publish } = setUp(undefined, { '/index.html': 'Home' }, false, null);
  expect(await outcome('/')).toEqual([200, 'Home']);
  expect(await outcome('/about')).toEqual([503, expect.stringContaining('Files ready so far: 1.')]);

  publish({ '/about/index.html': 'About' }, 1);
  expect(await outcome('/about')).toEqual([200, 'About']);
  expect(await outcome('/nowhere')).toEqual([302, '/']);
});

test('a file that has gone from the disk is reported, so that it can be made again', async () => {
  const { releases, get, onUnreadable } = setUp();
  await releases.mirrored();
  rmSync(releases.objects, { recursive: true });
  expect((await get('/')).status).toBe(503);
  expect(onUnreadable).toHaveBeenCalledExactlyOnceWith('/index.html');
});

const DAMAGE: Record<string, (path: string) => void> = {
  missing: (path) => rmSync(path),
  empty: (path) => writeFileSync(path, ''),
  'cut short': (path) => writeFileSync(path, readFileSync(path).subarray(0, 3)),
};

test.each(
  Object.entries({ br: '.br', gzip: '.gz', identity: '' }).flatMap(([encoding, suffix]) =>
    Object.entries(DAMAGE).map(([state, damage]) => ({ encoding, suffix, state, damage })),
  ),
)('a file whose $encoding form is $state is served, and mended', async (given) => {
  const { releases, get, onUnreadable } = setUp();
  await releases.mirrored();
  const hash = releases.files.hashes.get(SCRIPT) ?? '';
  const path = objectPath(releases.objects, hash) + given.suffix;
  const sound = readFileSync(path);
  given.damage(path);
  expect(await (await get(SCRIPT, { 'accept-encoding': given.encoding })).text()).toBe('script');
  expect(readFileSync(path)).toEqual(sound);
  expect(onUnreadable).not.toHaveBeenCalled();
});

test('a page is served in Brotli, which is not stored, even if its plain form is damaged', async () => {
  const { releases, get } = setUp();
  await releases.mirrored();
  const path = objectPath(releases.objects, releases.files.hashes.get('/about/index.html') ?? '');
  writeFileSync(path, '');
  const response = await get('/about', { 'accept-encoding': 'br' });
  expect([response.headers.get('content-encoding'), await response.text()]).toEqual([
    'br',
    'About',
  ]);
  expect(existsSync(`${path}.br`)).toBe(false);
});

test('an article’s old address is redirected, ahead of its forwarding page', async () => {
  const keys = ['/2019/café', '/notes.html', '?p=12'];
  const lookup = JSON.stringify(Object.fromEntries(keys.map((key) => [key, '/articles/1/notes'])));
  const { outcome } = setUp('https://example.org/squash', {
    ...FILES,
    ...Object.fromEntries(keys.map((key) => [formerLookupFile(key), lookup])),
    '/notes.html': 'Forwarding',
  });
  for (const asked of ['/2019/caf%C3%A9/', '/notes.html', '/?p=12', '?p=12'])
    expect(await outcome(`/squash${asked}`)).toEqual([301, '/squash/articles/1/notes']);
  expect(await outcome('/squash/notes.html?a=1')).toEqual([301, '/squash/articles/1/notes?a=1']);
  expect(await outcome('/squash/?p=13')).toEqual([200, 'Home']);
  expect(await outcome('/squash/2019/other/')).toEqual([302, '/squash/']);
  expect(await outcome('/squash/rss/')).toEqual([301, '/squash/feed.xml']);
});
