import { readFileSync, writeFileSync } from 'node:fs';
import type { z } from 'zod';
import { moveForGood } from './flush.ts';

/** For what can be done without: a file that is missing or damaged reads as undefined. */
export function readState<State>(file: string, schema: z.ZodType<State>): State | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

/** The file changes whole or not at all. */
export function writeState(file: string, state: object): void {
  writeFileSync(`${file}.new`, JSON.stringify(state), { mode: 0o600, flush: true });
  moveForGood(`${file}.new`, file);
}
