import { join } from 'node:path';
import { Hono, type Context } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import { lookup } from 'mrmime';
import { addressBook, basePathOf, unknownPath, withinBase, type Destination } from './addresses.ts';
import { createFileCache, type Encoding } from './file-cache.ts';
import type { Release } from './releases.ts';
import { RETRY_SECONDS, waitingPage } from './waiting-page.ts';

const TEXT_TYPES = /^text\/|json|xml|javascript/;

export interface ReleaseAppOptions {
  siteUrl: string;
  release: () => Release | undefined;
  hasFailed: () => boolean;
}

function bestEncoding(header = ''): Encoding {
  const accepted = parseAccept(header).filter(({ q }) => q > 0);
  const offers = ['br', 'gzip'] as const;
  return offers.find((offer) => accepted.some(({ type }) => type === offer)) ?? 'identity';
}

/** Serves the current release to visitors. It never touches the archive. */
export function createReleaseApp(options: ReleaseAppOptions): Hono {
  const base = basePathOf(options.siteUrl);
  const readFile = createFileCache();
  const books = new WeakMap<Release, (path: string) => Destination>();

  function find(release: Release, requested: string): Destination {
    const book = books.get(release) ?? addressBook(release.manifest.files);
    books.set(release, book);
    const path = withinBase(base, requested);
    return path === undefined ? unknownPath(requested) : book(path);
  }

  async function send(c: Context, release: Release, file: string, hash: string): Promise<Response> {
    const type = lookup(file) ?? 'application/octet-stream';
    const isText = TEXT_TYPES.test(type);
    const encoding = isText ? bestEncoding(c.req.header('accept-encoding')) : 'identity';
    const etag = `"${hash}"`;
    const headers: Record<string, string> = {
      // Weak, as every encoding of the file shares it.
      etag: `W/${etag}`,
      vary: 'Accept-Encoding',
      'cache-control': file.startsWith('/_astro/')
        ? 'public, max-age=31536000, immutable'
        : 'no-cache',
    };
    if (c.req.header('if-none-match')?.includes(etag)) return c.body(null, 304, headers);

    const bytes = await readFile(join(release.folder, file), hash, encoding);
    headers['content-type'] = isText ? `${type}; charset=utf-8` : type;
    headers['content-length'] = `${bytes.length}`;
    headers['x-content-type-options'] = 'nosniff';
    if (encoding !== 'identity') headers['content-encoding'] = encoding;
    return c.body(bytes, 200, headers);
  }

  const app = new Hono();
  app.get('*', (c) => {
    const release = options.release();
    if (!release) {
      const headers = { 'retry-after': `${RETRY_SECONDS}`, 'cache-control': 'no-store' };
      return c.html(waitingPage(options.hasFailed()), 503, headers);
    }
    const destination = find(release, c.req.path);
    if (destination.kind === 'file') return send(c, release, destination.file, destination.hash);

    // A date can be changed back, and a match restored, so no browser may remember these answers.
    c.header('cache-control', 'no-store');
    if (destination.kind === 'missing') return c.text('There is no such file.', 404);
    if (destination.kind === 'home') return c.redirect(`${base}/`, 302);
    return c.redirect(base + destination.path + new URL(c.req.url).search, 301);
  });
  app.all('*', (c) => c.text('Pages can only be read.', 405, { allow: 'GET, HEAD' }));
  return app;
}
