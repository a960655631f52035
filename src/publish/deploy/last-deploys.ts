import { join } from 'node:path';
import { z } from 'zod';
import { readState } from '../../storage/state-file.ts';
import { writeWholeSync } from '../../storage/write-whole.ts';

const FILE = 'last-deploys.json';
const timesByTarget = z.record(z.string(), z.iso.datetime());

/** When each target was last brought level. A missing or damaged file knows of none. */
export function lastDeploysIn(folder: string): Record<string, string> {
  return readState(join(folder, FILE), timesByTarget) ?? {};
}

export function noteDeploy(folder: string, target: string, at: string): void {
  try {
    writeWholeSync(join(folder, FILE), JSON.stringify({ ...lastDeploysIn(folder), [target]: at }));
  } catch {
    // The deploy has arrived, and a full disk here must not make it count as failed.
  }
}
