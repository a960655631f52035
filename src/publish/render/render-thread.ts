// The renderer's second thread. A page that fails ends it, which the first thread reports.
import { parentPort, workerData } from 'node:worker_threads';
import { loadBundle } from './load-bundle.ts';
import type { ThreadFolders, ThreadJob, ThreadReply } from './second-thread.ts';

const { bundle, objects } = workerData as ThreadFolders;
const { renderAndStore } = await loadBundle(bundle);
const reply = (message: ThreadReply): void => parentPort?.postMessage(message);

parentPort?.on('message', async ({ id, job }: ThreadJob) =>
  reply({ id, hash: await renderAndStore(objects, job) }),
);
reply('ready');
