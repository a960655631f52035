import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { inWorker } from '../../src/server/in-worker.ts';
import { folderWith } from '../support/files.ts';

function run(body: string, job: object = {}) {
  const folder = folderWith({
    'package.json': '{"type":"module"}',
    'job.ts': `import { threadId } from 'node:worker_threads';\nexport default (job) => { ${body} };`,
  });
  const caller = { url: pathToFileURL(join(folder, 'caller.ts')).href } as ImportMeta;
  return inWorker(caller, 'job', job, { requireInPlace() {} });
}

test('a failure keeps its code, a thread that exits is reported, and later jobs still run', async () => {
  await expect(
    run(`throw Object.assign(new Error('Full.'), { code: 'ENOSPC' })`),
  ).rejects.toMatchObject({ message: 'Full.', code: 'ENOSPC' });
  await expect(run('process.exit(3)')).rejects.toThrow('3');
  expect(await run('return new Uint8Array([1, 2])')).toEqual(new Uint8Array([1, 2]));
});

test('no job waits for another', async () => {
  const count = new Int32Array(new SharedArrayBuffer(4));
  const meet = `Atomics.add(job.count, 0, 1);
    for (let seen; (seen = Atomics.load(job.count, 0)) < 5; ) Atomics.wait(job.count, 0, seen, 20);
    return threadId`;
  const threads = await Promise.all(Array.from({ length: 5 }, () => run(meet, { count })));
  expect(new Set(threads).size).toBe(5);
});

test('an idle thread ends', async () => {
  await run('');
  const running = () => (process.report.getReport() as { workers: unknown[] }).workers.length;
  await expect.poll(running, { timeout: 30_000, interval: 300 }).toBe(0);
});
