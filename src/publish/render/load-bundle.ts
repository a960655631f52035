import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Bundle from './entry.ts';

/** What Astro made of `entry.ts`. */
export const loadBundle = (folder: string): Promise<typeof Bundle> =>
  import(pathToFileURL(join(folder, 'server/entry.mjs')).href);
