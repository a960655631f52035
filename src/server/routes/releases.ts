import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
type Names = 'getReleases' | 'rollBack' | 'resumePublishing';
export function releaseHandlers(_services: Services): Handlers<Names> {
  const todo = (): never => {
    throw new Error('To be written');
  };
  return { getReleases: todo, rollBack: todo, resumePublishing: todo };
}
