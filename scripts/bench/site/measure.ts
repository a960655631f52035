import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { findChromium } from '../../../tests/support/chromium.ts';
import { findProgram } from '../../programs.ts';
import { seededRandom } from '../placeholder-archive.ts';

const PATIENCE_MS = 1_800_000;

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Asks less often as time passes, so that asking takes little from long work. */
export async function waitUntil(
  what: string,
  isSo: () => boolean | Promise<boolean>,
): Promise<void> {
  const start = performance.now();
  while (!(await isSo())) {
    const waited = performance.now() - start;
    if (waited > PATIENCE_MS) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(Math.max(5, waited / 100));
  }
}

/** By nearest rank, so it is always a value that was measured. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

/** The same choice on every run. An item may come twice. */
export function sample<Item>(items: readonly Item[], count: number): Item[] {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => items[Math.floor(random() * items.length)] as Item);
}

export function duration(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toFixed(ms < 20 ? 1 : 0)} ms`;
}

export async function outputOf(
  program: string,
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<string> {
  return (await promisify(execFile)(program, args, { ...options, maxBuffer: 2 ** 28 })).stdout;
}

function orSkipped(name: string, found: string | undefined): string | undefined {
  if (!found) console.log(`Skipped: ${name} is not installed.`);
  return found;
}

export function programOrSkip(name: string): string | undefined {
  return orSkipped(name, findProgram(name));
}

export function chromiumOrSkip(): string | undefined {
  try {
    return findChromium();
  } catch {
    console.log('Skipped: Chromium is not on PATH, nor named by CHROMIUM_PATH.');
    return undefined;
  }
}

/** The script of a development package's command. */
export function scriptOrSkip(name: string): string | undefined {
  const script = join(import.meta.dirname, '../../../node_modules/.bin', name);
  return orSkipped(name, existsSync(script) ? script : undefined);
}
