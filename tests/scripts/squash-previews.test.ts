import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/set-up.mjs';
import { folderWith } from '../support/files.ts';

test('stopping npm stops the server that it started', async () => {
  const DATA_DIR = folderWith();
  const npm = spawn('npm', ['start', '--no-update-notifier'], {
    cwd: ROOT,
    env: { PATH: process.env.PATH, PORT: '0', STARTER: '0', DATA_DIR },
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  // The output closes only when every process that shares it has ended.
  const allEnded = once(npm.stdout.resume(), 'close');
  onTestFinished(() => void (npm.stdout.closed || process.kill(-npm.pid!, 'SIGKILL')));
  const isServing = () => existsSync(join(DATA_DIR, 'server.json'));
  await expect.poll(isServing, { timeout: 40_000 }).toBe(true);

  npm.kill('SIGTERM');
  await allEnded;
  expect(isServing()).toBe(false);
});
