import type { PublishStatus } from '../api/publish-status.ts';
import { createOwnerCheck, type OwnerCheck } from './auth/owner-check.ts';
import type { Clock } from './clock.ts';
import { createRateLimit, type RateLimit } from './http/rate-limit.ts';
import { createPublished, type Published } from './read/published.ts';
import type { Store } from './store/store.ts';

/** All that the API knows of the publisher. */
export interface Publishing {
  status(): PublishStatus;
  rebuild(): void;
  isServing(): boolean;
}

export interface AppOptions {
  store: Store;
  clock: Clock;
  /** Has no last slash. */
  siteUrl: () => string;
  ownerKey: string | undefined;
  publishing: Publishing;
}

/** What the routes of one app share. */
export interface Services extends AppOptions {
  published: Published;
  ownerCheck: OwnerCheck;
  visitorWrites: RateLimit;
}

export function createServices(options: AppOptions): Services {
  return {
    ...options,
    published: createPublished(options.store),
    ownerCheck: createOwnerCheck(options),
    visitorWrites: createRateLimit(options.clock),
  };
}
