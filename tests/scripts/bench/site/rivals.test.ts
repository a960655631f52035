import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import type { Setting } from '../../../../scripts/bench/site/figures.ts';
import { hugo } from '../../../../scripts/bench/site/generators.ts';
import { Server } from '../../../../scripts/bench/site/server.ts';
import { needProgram } from '../../../support/programs.ts';

const PAGE = 'x'.repeat(5000);
const scratch = mkdtempSync(join(tmpdir(), 'squash-bench-test-'));
const server = new Server(scratch, '0');
const setting: Setting = { server, starter: async () => server, scratch, saves: 1 };
for (const name of ['a', 'b', 'c']) {
  const folder = join(server.releaseFolder, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.html'), PAGE);
}
afterAll(() => rmSync(scratch, { recursive: true }));

test('Hugo builds as many pages as the release has', async (context) => {
  needProgram('hugo', context);
  expect((await hugo(setting)).hugo?.pages).toBe(3);
}, 60_000);
