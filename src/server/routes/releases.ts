import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';

type Names = 'getReleases' | 'rollBack' | 'resumePublishing';

export function releaseHandlers({ publishing }: Services): Handlers<Names> {
  return {
    getReleases: () => publishing.releases(),
    async rollBack({ input }) {
      await publishing.rollBack(input.id);
      return publishing.status();
    },
    resumePublishing() {
      publishing.resume();
      return publishing.status();
    },
  };
}
