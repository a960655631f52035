import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A program that not every machine has. Without it, says that its tests are skipped. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) process.stderr.write(`${name} is not on PATH, so its tests are skipped.\n`);
  return found;
}

/** For a program that cannot be told to take any free port. */
export async function freePorts(count: number): Promise<number[]> {
  const holders = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(holders.map((holder) => once(holder, 'listening')));
  const ports = holders.map((holder) => (holder.address() as AddressInfo).port);
  await Promise.all(holders.map((holder) => once(holder.close(), 'close')));
  return ports;
}

/** Runs until the test ends. */
export function startProgram(path: string, args: string[], cwd: string): void {
  const child = spawn(path, args, { cwd, env: { HOME: cwd }, stdio: ['ignore', 'ignore', 'pipe'] });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  const closed = once(child, 'close');
  onTestFinished(async ({ task }) => {
    child.kill('SIGKILL');
    await closed;
    if (task.result?.state === 'fail') console.error(errors.slice(-3000));
  });
}
