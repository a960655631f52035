import type { RequestListener } from 'node:http';
import pLimit from 'p-limit';
import { ApiError } from '../../api/errors.ts';
import type { Store } from '../db/store.ts';
import { Restorer, type Replacement } from '../restore/restorer.ts';
import { CallGate } from './call-gate.ts';
import { openArchive } from './open-archive.ts';
import { runArchive, type Host, type RunningArchive } from './run-archive.ts';

/** The archive behind a server's port. A restore replaces it, while the last pages are served. */
export class ServedArchive {
  readonly gate = new CallGate();
  readonly #host: Host;
  readonly #failure = Promise.withResolvers<never>();
  /** Rejects if the folder cannot be opened again, after which no call could be answered. */
  readonly failed = this.#failure.promise;
  #store: Store | undefined;
  #running: RunningArchive | undefined;
  readonly #inTurn = pLimit(1);
  #isStopping = false;

  constructor(store: Store, host: Omit<Host, 'restorer'>) {
    const restorer = new Restorer(store.dataDir, (replacement) =>
      this.#inTurn(() => this.#reopen(replacement)),
    );
    this.#store = store;
    this.#host = { ...host, restorer };
  }

  readonly handlePage: RequestListener = (request, response) =>
    this.#running?.pages.handle(request, response);

  async start(): Promise<void> {
    const before = this.#running;
    this.#store ??= await openArchive(this.#host.settings);
    this.#running = await runArchive(this.#store, this.#host);
    this.gate.open(this.#running.api);
    await before?.pages.close?.();
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    await this.#inTurn(() => this.#running?.stop());
  }

  async close(): Promise<void> {
    // Takes its turn behind any write still under way.
    await this.#store?.exclusive(() => undefined);
    this.#store?.close();
    this.#store = undefined;
  }

  async #reopen<Kept>({ beforeClosing, whileClosed }: Replacement<Kept>): Promise<void> {
    const store = this.#store;
    if (!store || this.#isStopping) {
      throw new ApiError('unavailable', 'The server is stopping, so nothing was restored.');
    }
    await this.gate.shutToWrites();
    try {
      await this.#running?.stop();
      const kept = await beforeClosing(store).finally(async () => {
        await this.gate.shutToReads();
        await this.close();
      });
      whileClosed(kept);
    } finally {
      await this.start().catch((cause: unknown) => {
        this.#failure.reject(cause);
        throw cause;
      });
    }
  }
}
