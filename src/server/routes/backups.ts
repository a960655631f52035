import type { Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';

export function backupHandlers(
  _services: Services,
): Handlers<'getBackups' | 'makeBackup' | 'downloadBackup'> {
  const todo = (): never => {
    throw new Error('To be written');
  };
  return { getBackups: todo, makeBackup: todo, downloadBackup: todo };
}
