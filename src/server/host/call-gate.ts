import { setTimeout as sleep } from 'node:timers/promises';
import { CALLS } from '../../api/calls.ts';
import type { Call } from '../../api/calls/declare.ts';
import { ApiError } from '../../api/errors.ts';
import { isWrite } from '../../api/routes/route.ts';
import type { DispatcherOptions } from './dispatcher.ts';

type Api = DispatcherOptions['api'];

const LONGEST_WAIT_MS = 30_000;

const WRITING_GETS = Object.values<Call>(CALLS)
  .filter((call) => call.method === 'GET' && isWrite(call))
  .map(({ path }) => path.replace(/:.*/, ''));

const GATE_SHUTTERS = Object.values<Call>(CALLS).filter((call) => call.replacesArchive);

class CallQueue {
  #api = Promise.withResolvers<Api>();
  #isOpen = false;
  readonly #underWay = new Set<Promise<unknown>>();

  async pass(call: (api: Api) => unknown, { isAwaited }: { isAwaited: boolean }): Promise<unknown> {
    const answer = this.#api.promise.then(call);
    if (!isAwaited) return answer;
    // One that is kept waiting counts only from when it is let through.
    void this.#api.promise.then(() => this.#underWay.add(answer));
    return answer.finally(() => this.#underWay.delete(answer));
  }

  open(api: Api): void {
    this.#api.resolve(api);
    this.#isOpen = true;
  }

  /** Gives whether the calls under way were answered in good time. */
  async shut(): Promise<boolean> {
    const wasOpen = this.#isOpen;
    if (wasOpen) this.#api = Promise.withResolvers();
    this.#isOpen = false;
    // Those let through a moment ago have then been counted.
    await sleep(0);
    const answered = Promise.allSettled(this.#underWay).then(() => true);
    return Promise.race([answered, sleep(LONGEST_WAIT_MS, false, { ref: false })]);
  }
}

/** Stands before the API, and keeps calls waiting while its archive is replaced. */
export class CallGate {
  readonly #reads = new CallQueue();
  readonly #writes = new CallQueue();
  #api: Api | undefined;

  readonly fetch: Api['fetch'] = (request, bindings) => {
    const path = new URL(request.url).pathname.replace(/\/$/, '');
    const isRead =
      request.method === 'GET' && !WRITING_GETS.some((start) => path.startsWith(start));
    // The call that shuts the gate cannot wait for itself.
    const isAwaited = !GATE_SHUTTERS.some(
      (call) => call.method === request.method && call.path === path,
    );
    const queue = isRead ? this.#reads : this.#writes;
    return queue.pass((api) => api.fetch(request, bindings), { isAwaited });
  };

  open(api: Api): void {
    this.#api = api;
    for (const queue of [this.#reads, this.#writes]) queue.open(api);
  }

  /** Resolves once the writes under way are answered. If one drags on, it opens again and throws. */
  async shutToWrites(): Promise<void> {
    if (await this.#writes.shut()) return;
    if (this.#api) this.open(this.#api);
    throw new ApiError(
      'clash',
      'Something else is still being saved, so nothing was restored. Try again in a minute.',
    );
  }

  async shutToReads(): Promise<void> {
    await this.#reads.shut();
  }
}
