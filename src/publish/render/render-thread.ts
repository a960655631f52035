// The renderer's second thread.
import { workerData } from 'piscina';
import type { RenderJob } from './backlog.ts';
import { loadBundle } from './load-bundle.ts';
import type { ThreadFolders } from './second-thread.ts';

const { bundle, objects } = workerData as ThreadFolders;
const { renderAndStore } = await loadBundle(bundle);

export default function render(job: RenderJob): Promise<string> {
  return renderAndStore(objects, job);
}

/** Answers once the bundle is loaded. */
export const ready = (): void => undefined;
