// Runs every check, quickest first; or the one named. Given arguments, only its first program runs.
import { spawn } from 'node:child_process';
import { ROOT, setUp } from './set-up.mjs';

/** @type {[check: string, program: string, ...args: string[]][]} */
const CHECKS = [
  ['format', 'prettier', '--check', '--cache', '.'],
  ['lint', 'eslint', '--max-warnings=0'],
  ['lint', 'knip'],
  ['types', 'astro', 'check'],
  ['unit', 'vitest', 'run'],
  ['browser', 'playwright', 'test'],
];
/** Each of these keeps every core busy. The others use one, so they run side by side. */
const SUITES = ['unit', 'browser'];

const [name, ...extra] = process.argv.slice(2);
const chosen = CHECKS.filter(([check]) => name === undefined || check === name);
if (chosen.length === 0) {
  const names = new Set(CHECKS.map(([check]) => check));
  console.error(`There is no check called "${name}". Choose from: ${[...names].join(', ')}.`);
  process.exit(2);
}

const { env } = setUp({ withDevPackages: true });

/**
 * @param {(typeof CHECKS)[number]} step
 * @param {boolean} isAlone Otherwise its output is held back, and printed in one piece.
 * @returns {Promise<number>} Its exit code.
 */
function run([check, program, ...args], isAlone) {
  let output = `\n== ${check}: ${[program, ...args, ...extra].join(' ')}\n`;
  const flush = () => {
    process.stdout.write(output);
    output = '';
  };
  if (isAlone) flush();
  const child = spawn(program, [...args, ...extra], {
    cwd: ROOT,
    env,
    stdio: isAlone ? 'inherit' : 'pipe',
  });
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  child.on('error', (error) => (output += `${error.message}\n`));
  return new Promise((resolve) => {
    child.on('close', (code) => {
      flush();
      resolve(code ?? 1);
    });
  });
}

const steps = extra.length > 0 ? chosen.slice(0, 1) : chosen;
const stages = [
  steps.filter(([check]) => !SUITES.includes(check)),
  ...steps.filter(([check]) => SUITES.includes(check)).map((suite) => [suite]),
];
for (const stage of stages) {
  const codes = await Promise.all(stage.map((step) => run(step, stage.length === 1)));
  process.exitCode = codes.find((code) => code !== 0);
  if (process.exitCode) break;
}
