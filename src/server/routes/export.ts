import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';

export function exportHandlers(_services: Services): Handlers<'exportMatches' | 'exportArchive'> {
  const todo = (): never => {
    throw new Error('To be written');
  };
  return { exportMatches: todo, exportArchive: todo };
}
