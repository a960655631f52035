#!/usr/bin/env node
import { fork } from 'node:child_process';
import { constants } from 'node:os';
import { setUp } from './set-up.mjs';

const main = new URL('../src/cli/main.ts', import.meta.url);
const { node, env } = setUp({ withDevPackages: false });

if (node === process.execPath) {
  await import(main.href);
} else {
  // The channel that `fork` opens lets the command notice if this process is killed outright.
  const command = fork(main, process.argv.slice(2), { execPath: node, env });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => command.kill(signal));
  }
  command.on('exit', (code, signal) => {
    process.exit(signal ? 128 + constants.signals[signal] : code);
  });
}
