import { Worker } from 'node:worker_threads';

/** Runs the module `name`, which lies beside the caller's, on another thread, and gives its message. */
export function inWorker<Answer>(caller: ImportMeta, name: string, job: object): Promise<Answer> {
  const script = new URL(`${name}.ts`, caller.url);
  return new Promise((resolve, reject) => {
    new Worker(script, { workerData: job })
      .once('message', resolve)
      .once('error', reject)
      .once('exit', (code) => reject(new Error(`The work stopped with exit code ${code}.`)));
  });
}
