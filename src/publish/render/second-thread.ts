import { Piscina } from 'piscina';
import { hasRoomForTwoThreads } from '../second-core.ts';
import type { RenderJob } from './backlog.ts';
import type { RendererStart } from './protocol.ts';

/** Starting one costs half a second and 80 MB, which only a long run of pages pays back. */
const PAGES_BEFORE_STARTING = 800;

/** Enough that it never runs dry while the first thread is busy with a page. */
const MOST_WAITING = 6;

export type ThreadFolders = Pick<RendererStart, 'bundle' | 'objects'>;

/** Renders and stores pages on another core. It holds no archive: a job is all that a page needs. */
export class SecondThread {
  readonly #folders: ThreadFolders;
  #pool: Piscina<RenderJob | null, string> | undefined;
  #waiting = 0;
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
    if (++this.#pages === PAGES_BEFORE_STARTING && hasRoomForTwoThreads()) this.#start();
    if (!this.#isReady || this.#waiting >= MOST_WAITING) return undefined;
    this.#waiting++;
    return this.#pool?.run(job).finally(() => this.#waiting--);
  }

  /** Frees its memory until the next long run. No page may be waiting. */
  rest(): void {
    void this.#pool?.destroy();
    [this.#pool, this.#isReady, this.#pages] = [undefined, false, 0];
  }

  #start(): void {
    const pool = new Piscina<RenderJob | null, string>({
      filename: new URL('render-thread.ts', import.meta.url).href,
      workerData: this.#folders,
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: MOST_WAITING,
      atomics: 'disabled',
    });
    this.#pool = pool;
    const fail = (error: unknown): void => {
      if (this.#pool === pool) this.#failure = error;
    };
    pool.on('error', fail);
    pool.run(null, { name: 'ready' }).then(() => (this.#isReady ||= this.#pool === pool), fail);
  }
}
