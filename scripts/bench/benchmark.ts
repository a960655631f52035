import type { InputFile } from '../../src/cli/read-input.ts';

const RUNS = 5;

/** The command's flags. All but the first are for the site's benchmark. */
export interface Options {
  matches?: number;
  small?: string;
  dataDir?: string;
  cgroup?: string;
  only?: string[];
  saves: number;
}

/** Measures one thing on the files of an archive, and prints its figures. */
export type Benchmark = (files: readonly InputFile[], options: Options) => void | Promise<void>;

export interface Timing {
  /** In milliseconds. Other programs can only slow a run, so the best is the steadiest figure. */
  best: number;
  /** Includes compiling the code, if nothing has run it yet. */
  first: number;
}

/** `prepare` is not timed. It gives each run a fresh input, so that none gains from a cache. */
export function timeRuns<Input>(prepare: () => Input, work: (input: Input) => void): Timing {
  const run = (): number => {
    const input = prepare();
    const start = performance.now();
    work(input);
    return performance.now() - start;
  };
  const first = run();
  return { first, best: Math.min(first, ...Array.from({ length: RUNS - 1 }, run)) };
}

export function describeTiming({ best, first }: Timing): string {
  return `${best.toFixed(0)} ms (best of ${RUNS}; the first took ${first.toFixed(0)} ms)`;
}
