import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';

export function firstRunHandlers({ store }: Services): Handlers<'firstRun'> {
  return {
    getFirstRun: () => store.firstRun.get(),
    endFirstRun: () =>
      store.write(() => {
        store.firstRun.end();
        return store.firstRun.get();
      }),
  };
}
