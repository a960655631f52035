// Runs every check, quickest first; or the one named, which gets any further arguments.
import { spawnSync } from 'node:child_process';
import { ROOT, setUp } from './set-up.mjs';

/** @type {Record<string, [program: string, ...args: string[]]>} */
const CHECKS = {
  format: ['prettier', '--check', '.'],
  lint: ['eslint', '--max-warnings=0'],
  types: ['astro', 'check'],
  unit: ['vitest', 'run'],
  browser: ['playwright', 'test'],
};

const [name, ...extra] = process.argv.slice(2);
const chosen = Object.entries(CHECKS).filter(([check]) => name === undefined || check === name);
if (chosen.length === 0) {
  console.error(
    `There is no check called "${name}". Choose from: ${Object.keys(CHECKS).join(', ')}.`,
  );
  process.exit(2);
}

const { env } = setUp({ withDevPackages: true });
for (const [check, [program, ...args]] of chosen) {
  console.log(`\n== ${check}: ${[program, ...args, ...extra].join(' ')}`);
  const { status, error } = spawnSync(program, [...args, ...extra], {
    cwd: ROOT,
    env,
    stdio: 'inherit',
  });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}
