const FIRST_RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 300_000;

/**
 * Runs one round of sending at a time. Requests made meanwhile share the next, and a failed one is
 * retried. Not `p-retry`, since a new request must cut the wait short and keep the count of failures.
 */
export class RetryQueue {
  readonly #work: () => Promise<void>;
  readonly #onFailed: (reason: string, retrySeconds: number) => void;
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;
  #isAsked = false;
  #isStopped = false;
  #failures = 0;

  constructor(work: () => Promise<void>, onFailed: (reason: string, retrySeconds: number) => void) {
    this.#work = work;
    this.#onFailed = onFailed;
  }

  /** Returns at once. */
  request(): void {
    this.#isAsked = true;
    if (!this.#running) this.#startIn(0);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await this.#running;
  }

  #startIn(delay: number): void {
    clearTimeout(this.#timer);
    if (!this.#isStopped) this.#timer = setTimeout(() => (this.#running = this.#run()), delay);
  }

  async #run(): Promise<void> {
    this.#isAsked = false;
    try {
      await this.#work();
      this.#failures = 0;
      if (this.#isAsked) this.#startIn(0);
    } catch (error) {
      const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
      if (!this.#isStopped) this.#onFailed((error as Error).message, delay / 1000);
      this.#startIn(delay);
    }
    this.#running = undefined;
  }
}
