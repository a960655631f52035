import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { folderWith } from '../support/files.ts';
import { folderWithReleases } from '../support/releases.ts';
import { startServer } from '../support/site.ts';

const rollbackIn =
  (DATA_DIR: string) =>
  (...args: string[]) =>
    runCommand(['rollback', ...args], { DATA_DIR, STARTER: '0' });

async function serverOn(DATA_DIR: string, env = {}) {
  const site = await startServer({ DATA_DIR, ...env });
  onTestFinished(async () => void (await site.stop()));
  return { ...site, home: async () => (await fetch(site.url)).text() };
}

test('a rollback holds through restarts, saves and rebuilds, until it is resumed', async () => {
  const dataDir = await folderWithReleases(3);
  const rollback = rollbackIn(dataDir);
  expect((await rollback()).output).toMatch(/Release 2: .* \(live\)\n.*\nPublishing is held/);

  const first = await serverOn(dataDir, { REBUILD_CRON: '* * * * * *' });
  await first.owner.addPlayer({ name: 'Ann One', gender: 0 });
  expect(await first.owner.post('/api/publish')).toMatchObject({ state: 'held', live_revision: 2 });
  expect(await first.home()).toBe('Revision 2');
  expect((await rollback('1')).code).toBe(0);
  expect(await first.home()).toBe('Revision 1');
  expect(await rollback()).toEqual({
    code: 1,
    output: 'There is no earlier release to roll back to.\n',
  });
  expect((await rollback('9')).output).toBe('There is no release 9. Releases kept: 3, 2, 1.\n');
  await first.stop('SIGKILL');

  expect((await rollback('--list')).output).toMatch(/Release 1: .* \(live\)\nPublishing is held/);
  expect((await rollback('--resume')).code).toBe(0);
  // The withdrawn release does not come back while the next is being built.
  expect(readFileSync(join(dataDir, 'releases/site/index.html'), 'utf8')).toBe('Revision 1');

  const second = await serverOn(dataDir);
  await second.owner.untilLive();
  expect(await second.home()).toContain('Squash Previews');
  await second.stop();
  expect((await rollback('--list')).output).toMatch(/^Release 4: .* \(live\)\n/);
}, 180_000);

test.each([
  [[], 'has no releases'],
  [['last'], 'A release is a number'],
  [['2', '--resume'], 'Give only one of'],
])('rollback %j is refused, and writes nothing', async (args, reason) => {
  const dataDir = folderWith();
  const { code, output } = await rollbackIn(dataDir)(...args);
  expect([code, output, readdirSync(dataDir)]).toEqual([1, expect.stringContaining(reason), []]);
});
