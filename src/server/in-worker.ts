import { Piscina } from 'piscina';
import type { Store } from './db/store.ts';
import type { PoolTask } from './pool-worker.ts';

const pool = new Piscina<PoolTask, unknown>({
  filename: new URL('pool-worker.ts', import.meta.url).href,
  minThreads: 0,
  // Callers keep their own queues, so that the renderer's snapshot never waits behind an export.
  maxThreads: Infinity,
  // Long enough for a job that follows at once. Only a thread that ends gives its memory back.
  idleTimeout: 500,
  atomics: 'disabled',
  // V8 would take 192 MB for short-lived objects, which gains a worker little.
  resourceLimits: { maxYoungGenerationSizeMb: 24 },
});

/** Runs the default export of the module `name`, which lies beside the caller's, on another thread. */
export async function inWorker<Answer>(
  caller: ImportMeta,
  name: string,
  job: object,
  store: Pick<Store, 'requireInPlace'>,
): Promise<Answer> {
  // A worker goes by the path, and would start an empty archive there.
  store.requireInPlace();
  return (await pool.run({ script: new URL(`${name}.ts`, caller.url).href, job })) as Answer;
}
