import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const LAUNCHER = fileURLToPath(
  new URL('../../scripts/squash-previews.mjs', import.meta.url),
);

/** Halves the time that a command or a worker takes to start. Node checks each file's content. */
export const COMPILE_CACHE = {
  NODE_COMPILE_CACHE: fileURLToPath(new URL('../../node_modules/.cache/node', import.meta.url)),
};

export type Env = Record<string, string>;

export function temporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), 'squash-previews-'));
}

/** Starts the real command outside the checkout, with none of the developer's own settings. */
export function startCommand(args: string[], env: Env = {}, cwd = tmpdir()) {
  const child = spawn(process.execPath, [LAUNCHER, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...COMPILE_CACHE, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  child.stderr.on('data', (chunk) => (output += chunk));
  const finished = new Promise<{ code: number | null; output: string }>((resolve) => {
    child.on('close', (code) => resolve({ code, output }));
  });
  return { child, finished, output: () => output };
}

export function runCommand(args: string[], env: Env = {}, cwd?: string) {
  return startCommand(args, env, cwd).finished;
}
