import { isImmutable } from './headers.ts';

export function cacheControlOf(file: string): string {
  return isImmutable(file) ? 'public, max-age=31536000, immutable' : 'no-cache';
}
