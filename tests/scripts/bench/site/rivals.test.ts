import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import type { Setting } from '../../../../scripts/bench/site/figures.ts';
import { eleventy, hugo } from '../../../../scripts/bench/site/generators.ts';
import { findProgram } from '../../../../scripts/bench/site/measure.ts';
import { withNginx } from '../../../../scripts/bench/site/nginx.ts';
import { Server } from '../../../../scripts/bench/site/server.ts';

const PAGE = 'x'.repeat(5000);
const scratch = mkdtempSync(join(tmpdir(), 'squash-bench-test-'));
const server = new Server(scratch, '0');
const setting: Setting = { server, starter: async () => server, scratch, saves: 1, seconds: 1 };
for (const name of ['a', 'b', 'c']) {
  const folder = join(server.releaseFolder, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.html'), PAGE);
  writeFileSync(join(folder, 'index.html.gz'), gzipSync(PAGE));
}
afterAll(() => rmSync(scratch, { recursive: true }));

test.skipIf(!findProgram('hugo'))(
  'Hugo builds as many pages as the release has',
  async () => {
    expect((await hugo(setting)).hugo?.pages).toBe(3);
  },
  60_000,
);

test('Eleventy builds as many pages as the release has', async () => {
  expect((await eleventy(setting)).eleventy?.pages).toBe(3);
}, 60_000);

const program = findProgram('nginx') ?? '';
test.skipIf(!program)("nginx serves a page's gzipped copy at our address for it", async () => {
  await withNginx({ program, root: server.releaseFolder, scratch }, async (url) => {
    const response = await fetch(`${url}/a`, { redirect: 'manual' });
    expect([response.headers.get('content-encoding'), await response.text()]).toEqual([
      'gzip',
      PAGE,
    ]);
  });
});
