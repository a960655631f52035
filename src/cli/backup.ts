import type { Settings } from './settings.ts';

export async function backUp(_settings: Settings, _file: string): Promise<void> {
  throw new Error('To be written');
}
