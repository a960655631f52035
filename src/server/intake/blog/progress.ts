import type { ImportProgress } from '../../../api/records/import.ts';

const STAGES = [null, 'reading', 'pictures', 'saving'] as const;

/** A stage, and how much of how much is done, in memory that threads share. */
export type Progress = Int32Array;

export const newProgress = (): Progress => new Int32Array(new SharedArrayBuffer(12));

export function setProgress(progress: Progress, { stage, done, total }: ImportProgress): void {
  progress.set([STAGES.indexOf(stage), done, total]);
}

/** Null until the file is known for a blog's. */
export function readProgress([index = 0, done = 0, total = 0]: Progress): ImportProgress | null {
  const stage = STAGES[index];
  return stage ? { stage, done, total } : null;
}
