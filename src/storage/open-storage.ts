import { resolve } from 'node:path';
import { bucketAt, requireFolder } from './address.ts';
import { bucketSettings } from './bucket-settings.ts';
import { bucketStorage } from './bucket.ts';
import { folderStorage } from './folder.ts';
import type { Storage, StorageOptions } from './storage.ts';

export interface OpenOptions extends StorageOptions {
  /** What a refusal calls the address, such as `BACKUP_TO`. */
  setting: string;
  env: NodeJS.ProcessEnv;
}

/** Checks the address and its settings, and touches nothing yet. */
export function openStorage(address: string, { setting, env, ...options }: OpenOptions): Storage {
  const place = bucketAt(address);
  if (place) return bucketStorage(place, bucketSettings(setting, env), options);
  requireFolder(address, setting);
  return folderStorage(resolve(address), options);
}
