import { resolve } from 'node:path';
import { bucketAt, requireFolder } from '../../publish/deploy/address.ts';
import { bucketShelf } from './bucket-shelf.ts';
import { folderShelf } from './folder-shelf.ts';
import type { Shelf } from './shelf.ts';

/** Checks the address and its settings, and touches nothing yet. */
export function openShelf(address: string, env: NodeJS.ProcessEnv, signal?: AbortSignal): Shelf {
  const place = bucketAt(address);
  if (place) {
    if (!env.AWS_ACCESS_KEY_ID?.trim() || !env.AWS_SECRET_ACCESS_KEY?.trim()) {
      throw new Error('A bucket in BACKUP_TO needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.');
    }
    return bucketShelf(place, env, signal);
  }
  requireFolder(address, 'BACKUP_TO must be a folder, or');
  return folderShelf(resolve(address), signal);
}
