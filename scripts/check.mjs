// Runs every check, quickest first; or the one named. Given arguments, only its first program runs.
import { spawnSync } from 'node:child_process';
import { ROOT, setUp } from './set-up.mjs';

/** @type {[check: string, program: string, ...args: string[]][]} */
const CHECKS = [
  ['format', 'prettier', '--check', '.'],
  ['lint', 'eslint', '--max-warnings=0'],
  ['lint', 'knip'],
  ['types', 'astro', 'check'],
  ['unit', 'vitest', 'run'],
  ['browser', 'playwright', 'test'],
];

const [name, ...extra] = process.argv.slice(2);
const chosen = CHECKS.filter(([check]) => name === undefined || check === name);
if (chosen.length === 0) {
  const names = new Set(CHECKS.map(([check]) => check));
  console.error(`There is no check called "${name}". Choose from: ${[...names].join(', ')}.`);
  process.exit(2);
}

const { env } = setUp({ withDevPackages: true });
for (const [check, program, ...args] of extra.length > 0 ? chosen.slice(0, 1) : chosen) {
  console.log(`\n== ${check}: ${[program, ...args, ...extra].join(' ')}`);
  const { status, error } = spawnSync(program, [...args, ...extra], {
    cwd: ROOT,
    env,
    stdio: 'inherit',
  });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}
