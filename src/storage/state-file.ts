import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { OWNER_ONLY } from './files.ts';
import { flushFolder } from './flush.ts';
import { writeWholeSync } from './write-whole.ts';

/** For JSON that can be done without: a text that is missing or damaged reads as undefined. */
export function parseState<State>(
  text: string | undefined,
  schema: z.ZodType<State>,
): State | undefined {
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

export function readState<State>(file: string, schema: z.ZodType<State>): State | undefined {
  try {
    return parseState(readFileSync(file, 'utf8'), schema);
  } catch {
    return undefined;
  }
}

/** It outlasts a power cut. */
export function writeState(file: string, state: object): void {
  writeWholeSync(file, JSON.stringify(state), { mode: OWNER_ONLY, flush: true });
  flushFolder(dirname(file));
}
