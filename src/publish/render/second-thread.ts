import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { RenderJob } from './backlog.ts';
import type { RendererStart } from './protocol.ts';

/** Starting one costs half a second and 80 MB, which only a long run of pages pays back. */
const PAGES_BEFORE_STARTING = 800;

/** Enough that it never runs dry while the first thread is busy with a page. */
const MOST_WAITING = 6;

export type ThreadFolders = Pick<RendererStart, 'bundle' | 'objects'>;

export interface ThreadJob {
  id: number;
  job: RenderJob;
}

export type ThreadReply = 'ready' | { id: number; hash: string };

/** Renders and stores pages on another core. It holds no archive: a job is all that a page needs. */
export class SecondThread {
  readonly #folders: ThreadFolders;
  readonly #waiting = new Map<number, PromiseWithResolvers<string>>();
  #worker: Worker | undefined;
  #isReady = false;
  #pages = 0;
  #failure: unknown;

  constructor({ bundle, objects }: ThreadFolders) {
    this.#folders = { bundle, objects };
  }

  /** Gives the stored file's hash; or nothing, if the caller is to render it. */
  offer(job: RenderJob): Promise<string> | undefined {
    if (this.#failure) throw this.#failure;
    // Pictures are drawn on other threads as it is.
    if (!job.file.endsWith('.html')) return undefined;
    const id = ++this.#pages;
    if (id === PAGES_BEFORE_STARTING && availableParallelism() > 1) this.#start();
    if (!this.#isReady || this.#waiting.size >= MOST_WAITING) return undefined;
    this.#worker?.postMessage({ id, job } satisfies ThreadJob);
    const stored = Promise.withResolvers<string>();
    this.#waiting.set(id, stored);
    return stored.promise;
  }

  /** Frees its memory until the next long run. No page may be waiting. */
  rest(): void {
    void this.#worker?.terminate();
    [this.#worker, this.#isReady, this.#pages] = [undefined, false, 0];
  }

  #start(): void {
    const worker = new Worker(new URL('render-thread.ts', import.meta.url), {
      workerData: this.#folders,
    });
    this.#worker = worker;
    worker.on('message', (reply: ThreadReply) => {
      if (reply === 'ready') return void (this.#isReady = this.#worker === worker);
      this.#waiting.get(reply.id)?.resolve(reply.hash);
      this.#waiting.delete(reply.id);
    });
    worker.on('error', (error) => {
      this.#failure = error;
      for (const { reject } of this.#waiting.values()) reject(error);
      this.#waiting.clear();
    });
  }
}
