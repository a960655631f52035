#!/usr/bin/env node
import { fork } from 'node:child_process';
import { constants } from 'node:os';
import { IS_INSTALLED, setUp } from './set-up.mjs';

const PARENT_CHECK_MS = 250;

const parent = process.ppid;
const main = new URL('../src/cli/main.ts', import.meta.url);
const args = process.argv.slice(2);

if (IS_INSTALLED && args.length === 1 && args[0] === 'dev') {
  console.error('"dev" is for editing the sources, so it runs only in a checkout. Use "start".');
  process.exit(1);
}

const { node, env } = setUp({ withDevPackages: false });

// npm passes a stop signal only to its shell, and some shells die without passing it on.
if (process.env.npm_lifecycle_script?.startsWith('node scripts/squash-previews.mjs')) {
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, PARENT_CHECK_MS).unref();
}

if (node === process.execPath && !IS_INSTALLED) {
  await import(main.href);
} else {
  // Workers and child processes inherit these options. Node calls its type stripper experimental.
  const hook = new URL('strip-types.mjs', import.meta.url);
  const options = `${env.NODE_OPTIONS ?? ''} --import=${hook} --disable-warning=ExperimentalWarning`;
  if (IS_INSTALLED) env.NODE_OPTIONS = options;
  // The channel that `fork` opens lets the command notice if this process is killed outright.
  const command = fork(main, args, { execPath: node, env });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => command.kill(signal));
  }
  command.on('exit', (code, signal) => {
    process.exit(signal ? 128 + constants.signals[signal] : code);
  });
}
