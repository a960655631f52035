import type { Settings } from './settings.ts';

export async function exportTo(_settings: Settings, _file: string): Promise<void> {
  throw new Error('To be written');
}
